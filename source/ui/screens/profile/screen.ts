import {Problem} from '../../../engine/problem.js';
import {loadConfig, saveConfig} from '../../../saves/config-file.js';
import {
	IDENTITY_FIELDS,
	IDENTITY_LABELS,
	type IdentityField,
	PROFILE,
	parseIdentityValue,
} from '../../../saves/profile.js';
import type {App} from '../../app.js';
import type {Screen} from '../../screen.js';
import {formScreen} from '../form/screen.js';

export function profileScreen(app: App, back: () => Screen): Screen {
	const stored = loadConfig(PROFILE);
	const hint =
		stored instanceof Problem
			? `The stored profile cannot be read: ${stored.message}.`
			: "Paintball's banner and the checkoff show these. Flags override them.";
	return formScreen(app, {
		title: 'Profile',
		action: 'save',
		rows: IDENTITY_FIELDS.map(name => ({
			name,
			label: IDENTITY_LABELS[name],
			hint,
			initial: stored instanceof Problem ? '' : (stored[name] ?? ''),
			placeholder: name === 'euid' ? 'your login name' : 'not set',
		})),
		back,
		submit(answerTo) {
			const identity: Partial<Record<IdentityField, string>> = {};
			for (const name of IDENTITY_FIELDS) {
				const value = parseIdentityValue(answerTo(name));
				if (value instanceof Problem) return new Problem(value.message, name);
				identity[name] = value;
			}
			const problem = saveConfig(PROFILE, identity);
			if (problem) return new Problem(`The profile was not saved: ${problem.message}.`);
			app.profile = identity;
			return back();
		},
	});
}
