import {runBotQuestion} from '../../../engine/player.js';
import {Problem} from '../../../engine/problem.js';
import {findSandbox, NO_SANDBOX, opponentSandbox, type Sandbox} from '../../../system/sandbox.js';
import type {App} from '../../app.js';
import {pressCommon} from '../../common-keys.js';
import {Prose} from '../../components/lines.js';
import {Page} from '../../components/page.js';
import {YES_OR_NO} from '../../controls.js';
import {commandOf, type Screen} from '../../screen.js';
import {tones} from '../../theme.js';

/** How often the screen looks whether the search for a sandbox has ended, in milliseconds. */
const POLL_MS = 50;

/** Shows a stored game's bot command, and runs it only after a `y`. A record may have come from anyone. */
export function consentScreen(app: App, command: string, next: () => Screen): Screen {
	let found: Sandbox | Problem | undefined = opponentSandbox.current;
	if (!found)
		void findSandbox().then(result => {
			found = result;
		});
	const show = (): Screen => {
		const sandbox = found instanceof Problem ? NO_SANDBOX : found;
		const question = sandbox ? runBotQuestion(sandbox.kind !== 'none') : 'Looking for a sandbox.';
		const reason = found instanceof Problem ? [' ', found.message] : [];
		return {
			element: (
				<Page title="Run this bot?" keys={[...YES_OR_NO, ['q', 'quit']]} columns={0}>
					<Prose lines={[question, ' ', tones.accent(command), ...reason]} />
				</Page>
			),
			tickIn: sandbox ? undefined : POLL_MS,
			update(event) {
				if (commandOf(event) === 'tick') return show();
				if (commandOf(event) === 'n') return app.menu();
				if (commandOf(event) !== 'y' || !sandbox) return pressCommon(app, event, show, app.menu);
				opponentSandbox.current = sandbox;
				app.games.allow(command);
				return next();
			},
		};
	};
	return show();
}
