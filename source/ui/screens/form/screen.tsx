import {Problem} from '../../../engine/problem.js';
import type {App} from '../../app.js';
import {pressCommon} from '../../common-keys.js';
import {edit, type Field, fieldOf, textOf} from '../../field.js';
import {commandOf, type Input, isInput, letterOf, moveInList, type Next, type Screen} from '../../screen.js';
import type {Form, FormState} from './form.js';
import {FormPage} from './page.js';

/** The choice that a key selects: the next, the previous, or the one that starts with the typed letter. */
function choose(choices: readonly string[], chosen: string, key: Input): Field | undefined {
	const typed = key.name === 'text' && choices.find(choice => choice.toLowerCase().startsWith(letterOf(key.text)));
	const step = {left: choices.length - 1, right: 1, enter: 1}[commandOf(key)];
	const choice = typed || (step && choices[(choices.indexOf(chosen) + step) % choices.length]);
	return choice ? fieldOf(choice) : undefined;
}

function answersIn({rows}: Form, fields: readonly Field[]): (name: string) => string {
	return name => textOf(fields[rows.findIndex(row => row.name === name)] ?? fieldOf(''));
}

/** Sets one row's answer, and updates the rows that depend on it. */
function answer(form: Form, {fields}: FormState, focus: number, field: Field): FormState {
	const changed = fields.map((old, index) => (index === focus ? field : old));
	const dependents = form.adjust?.(form.rows[focus]?.name ?? '', answersIn(form, changed)) ?? {};
	const follow = (old: Field, index: number): Field => {
		const text = dependents[form.rows[index]?.name ?? ''];
		return text === undefined ? old : fieldOf(text, true);
	};
	return {focus, fields: changed.map(follow)};
}

function press(app: App, form: Form, state: FormState, key: Input): Next {
	const {fields, focus} = state;
	const show = (next: FormState): Screen => formScreen(app, form, next);
	if (key.name === 'pick')
		return show(key.answer ? answer(form, state, key.index, fieldOf(key.answer)) : {fields, focus: key.index});
	if (key.name === 'enter') {
		const result = form.submit(answersIn(form, fields));
		if (!(result instanceof Problem)) return result;
		const refused = form.rows.findIndex(row => row.name === result.option);
		return show({fields, focus: Math.max(0, refused), refusal: result.message});
	}
	const field = fields[focus] ?? fieldOf('');
	const choices = form.rows[focus]?.answers;
	const edited = choices ? choose(choices, textOf(field), key) : edit(field, key);
	if (edited) return show(answer(form, state, focus, edited));
	const moved = moveInList(commandOf(key), focus, fields.length);
	const keys = [
		['up, down, tab', 'choose a question'],
		['left, right', 'change its answer'],
		['enter', form.action],
	] as const;
	return moved === undefined
		? pressCommon(app, key, () => show(state), form.back, {keys})
		: show({fields, focus: moved});
}

/** A form being filled in. A refused answer stays as typed, and gets the focus. */
export function formScreen(app: App, form: Form, edited?: FormState): Screen {
	const state = edited ?? {fields: form.rows.map(row => fieldOf(row.initial, true)), focus: 0};
	return {
		element: <FormPage form={form} state={state} logoTiles={app.logoTiles} />,
		update: event => (isInput(event) ? press(app, form, state, event) : undefined),
	};
}
