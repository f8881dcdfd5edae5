import {Refusal} from '../../../games/options.js';
import type {App} from '../../app.js';
import {pressCommon} from '../../common-keys.js';
import {edit, type Field, fieldOf, textOf} from '../../field.js';
import {commandOf, type Input, isInput, letterOf, moveInList, type Screen} from '../../screen.js';
import type {Form, FormState} from './form.js';
import {FormPage} from './page.js';

/** The choice after a key: the next one, the one before, or the one that the key begins. */
function choose(choices: readonly string[], chosen: string, key: Input): Field | undefined {
	const typed = key.name === 'text' && choices.find(choice => choice.toLowerCase().startsWith(letterOf(key.text)));
	const step = {left: choices.length - 1, right: 1, enter: 1}[commandOf(key)];
	const choice = typed || (step && choices[(choices.indexOf(chosen) + step) % choices.length]);
	return choice ? fieldOf(choice) : undefined;
}

function startForm({rows}: Form): FormState {
	return {fields: rows.map(row => fieldOf(row.initial, true)), focus: 0};
}

/** A form being filled in. A refused answer stays as typed, and gets the focus. */
export function formScreen(app: App, form: Form, state: FormState = startForm(form)): Screen {
	const {fields, focus} = state;
	const indexOf = (name?: string): number =>
		Math.max(
			0,
			form.rows.findIndex(row => row.name === name),
		);
	return {
		element: <FormPage form={form} state={state} emblem={app.emblem} />,
		update(key) {
			if (!isInput(key)) return undefined;
			if (key.name === 'pick') {
				const {index, answer} = key;
				return formScreen(app, form, {
					focus: index,
					fields: fields.map((old, at) => (at === index && answer ? fieldOf(answer) : old)),
				});
			}
			if (key.name === 'enter') {
				const result = form.submit(name => textOf(fields[indexOf(name)] ?? fieldOf('')));
				return !(result instanceof Refusal)
					? result
					: formScreen(app, form, {fields, focus: indexOf(result.option), refusal: result.message});
			}
			const field = fields[focus] ?? fieldOf('');
			const choices = form.rows[focus]?.answers;
			const edited = choices ? choose(choices, textOf(field), key) : edit(field, key);
			if (edited)
				return formScreen(app, form, {focus, fields: fields.map((old, index) => (index === focus ? edited : old))});
			const moved = moveInList(commandOf(key), focus, fields.length);
			if (moved !== undefined) return formScreen(app, form, {fields, focus: moved});
			return pressCommon(app, key, () => formScreen(app, form, state), form.back);
		},
	};
}
