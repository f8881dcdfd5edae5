import type {Problem} from '../../../engine/problem.js';
import {printable} from '../../../engine/text.js';
import {RUN_ANYWAY, SandboxMissing} from '../../../system/sandbox.js';
import type {App} from '../../../ui/app.js';
import {pressCommon} from '../../../ui/common-keys.js';
import {Prose} from '../../../ui/components/lines.js';
import {Page} from '../../../ui/components/page.js';
import {YES_OR_NO} from '../../../ui/controls.js';
import {commandOf, type Screen} from '../../../ui/screen.js';
import {textScreen} from '../../../ui/screens/text-screen.js';

/** Says why this machine cannot check a program. If it lacks only a sandbox, it asks whether to do without. */
export function faultScreen(app: App, fault: Problem, runAnyway: () => Screen, back: () => Screen): Screen {
	if (!(fault instanceof SandboxMissing)) return textScreen(app, 'Cannot check', [printable(fault.message)], back);
	const screen: Screen = {
		element: (
			<Page title="No sandbox" keys={[...YES_OR_NO, ['q', 'quit']]} columns={0}>
				<Prose lines={[printable(fault.message), ' ', RUN_ANYWAY]} />
			</Page>
		),
		update(event) {
			if (commandOf(event) === 'y') return runAnyway();
			return commandOf(event) === 'n' ? back() : pressCommon(app, event, () => screen, back, {keys: YES_OR_NO});
		},
	};
	return screen;
}
