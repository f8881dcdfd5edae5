import {runBotQuestion} from '../../../engine/player.js';
import {Problem} from '../../../engine/problem.js';
import type {App} from '../../app.js';
import {pressCommon} from '../../common-keys.js';
import {Prose} from '../../components/lines.js';
import {Page} from '../../components/page.js';
import {YES_OR_NO} from '../../controls.js';
import {commandOf, type Screen} from '../../screen.js';
import {tones} from '../../theme.js';

/** How often the screen looks whether the search for a sandbox has ended, in milliseconds. */
const POLL_MS = 50;

/** What to ask about a bot, and a function that chooses the sandbox that the question spoke of. */
type Offer = {readonly question: string; readonly reason: readonly string[]; accept(): void};

async function findOffer(): Promise<Offer> {
	const {findSandbox, NO_SANDBOX, opponentSandbox} = await import('../../../system/sandbox.js');
	const found = opponentSandbox.current ?? (await findSandbox());
	const sandbox = found instanceof Problem ? NO_SANDBOX : found;
	return {
		question: runBotQuestion(sandbox.kind !== 'none'),
		reason: found instanceof Problem ? [' ', found.message] : [],
		accept() {
			opponentSandbox.current = sandbox;
		},
	};
}

/** Shows a stored game's bot command, and runs it only after a `y`. A record may have come from anyone. */
export function consentScreen(app: App, command: string, next: () => Screen): Screen {
	let found: Offer | undefined;
	void findOffer().then(offer => {
		found = offer;
	});
	const show = (): Screen => {
		// A `y` counts only if this screen showed the question, even if the search has ended since.
		const offer = found;
		const {question = 'Looking for a sandbox.', reason = []} = offer ?? {};
		return {
			element: (
				<Page title="Run this bot?" keys={[...YES_OR_NO, ['q', 'quit']]} columns={0}>
					<Prose lines={[question, ' ', tones.accent(command), ...reason]} />
				</Page>
			),
			tickIn: offer ? undefined : POLL_MS,
			update(event) {
				if (commandOf(event) === 'tick') return show();
				if (commandOf(event) === 'n') return app.menu();
				if (commandOf(event) !== 'y' || !offer) return pressCommon(app, event, show, app.menu);
				offer.accept();
				app.games.allow(command);
				return next();
			},
		};
	};
	return show();
}
