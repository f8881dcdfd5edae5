import {RUN_BOT_QUESTION} from '../../../engine/player.js';
import type {App} from '../../app.js';
import {pressCommon} from '../../common-keys.js';
import {Prose} from '../../components/lines.js';
import {Page} from '../../components/page.js';
import {YES_OR_NO} from '../../controls.js';
import {commandOf, type Screen} from '../../screen.js';
import {tones} from '../../theme.js';

/** Shows a stored game's bot command, and runs it only after a `y`. A record may have come from anyone. */
export function consentScreen(app: App, command: string, next: () => Screen): Screen {
	const screen: Screen = {
		element: (
			<Page title="Run this bot?" keys={[...YES_OR_NO, ['q', 'quit']]} columns={0}>
				<Prose lines={[RUN_BOT_QUESTION, ' ', tones.accent(command)]} />
			</Page>
		),
		update(event) {
			if (commandOf(event) === 'n') return app.menu();
			if (commandOf(event) !== 'y') return pressCommon(app, event, () => screen, app.menu);
			app.games.allow(command);
			return next();
		},
	};
	return screen;
}
