import type {App} from '../app.js';
import {pressCommon} from '../common-keys.js';
import {EXIT_KEYS} from '../components/keys.js';
import {Prose} from '../components/lines.js';
import {Page} from '../components/page.js';
import type {Screen} from '../screen.js';

/** A page with only some sentences on it. */
export function textScreen(app: App, title: string, lines: readonly string[], back: () => Screen): Screen {
	const screen: Screen = {
		element: (
			<Page title={title} keys={EXIT_KEYS} columns={0}>
				<Prose lines={lines} />
			</Page>
		),
		update: event => pressCommon(app, event, () => screen, back),
	};
	return screen;
}
