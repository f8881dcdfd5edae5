import {Problem} from '../../../engine/problem.js';
import {saveConfig} from '../../../saves/config-file.js';
import {LOOKS, SETTINGS, type Settings} from '../../../saves/settings.js';
import type {App} from '../../app.js';
import type {Screen} from '../../screen.js';
import type {FormRow} from '../form/form.js';
import {formScreen} from '../form/screen.js';

function switchRow(name: string, label: string, isOn: boolean, hint: string): FormRow {
	return {name, label, hint, initial: isOn ? 'on' : 'off', answers: ['on', 'off']};
}

/** Edits the settings. They apply at once, even if they cannot be stored. */
export function settingsScreen(app: App, back: () => Screen): Screen {
	const shown = app.settings;
	const {look, motion, mouse, warnOfAids} = shown;
	const lookHint = "Pictures need 256 colours, UTF-8 and 23 rows. Text is the handout's art, and sends fewer bytes.";
	return formScreen(app, {
		title: 'Settings',
		action: 'save',
		rows: [
			{name: 'look', label: 'Look', hint: lookHint, initial: look, answers: LOOKS},
			switchRow('motion', 'Motion', motion, 'Splashes, bursts and sinkings. Any key ends one at once.'),
			switchRow('mouse', 'Mouse', mouse, 'With the mouse off, the terminal selects text as usual.'),
			switchRow('warnOfAids', 'Ask before a hint', warnOfAids, 'A hint or the map makes a game unranked.'),
		],
		back,
		submit(answerTo) {
			const settings: Settings = {
				look: LOOKS.find(name => name === answerTo('look')) ?? look,
				motion: answerTo('motion') === 'on',
				mouse: answerTo('mouse') === 'on',
				warnOfAids: answerTo('warnOfAids') === 'on',
			};
			// Save only the changed rows: an unchanged one may show a command-line flag, which applies to this run only.
			const changes = Object.entries(settings).filter(([name, value]) => value !== shown[name as keyof Settings]);
			app.settings = settings;
			const problem = saveConfig(SETTINGS, Object.fromEntries(changes));
			return problem ? new Problem(`These apply until you quit, but were not saved: ${problem.message}.`) : back();
		},
	});
}
