import type {GameDefinition} from '../../../games/definition.js';
import type {Choices} from '../../../games/options.js';
import type {FormRow} from '../form/form.js';

/** The game's own questions, with these choices filled in. */
export function optionRows({options}: GameDefinition, choices: Choices): FormRow[] {
	return options.flatMap(({name, question}) => {
		if (!question || question.isAsked?.(choices) === false) return [];
		const {label, hint, fallback, answers} = question;
		return {name, label, hint, initial: String(choices[name] ?? fallback), placeholder: fallback, answers};
	});
}

/** The choices, with those rows' answers over them. */
export function readChoices(rows: readonly FormRow[], given: Choices, answerTo: (name: string) => string): Choices {
	return {...given, ...Object.fromEntries(rows.map(({name}) => [name, answerTo(name).trim() || undefined]))};
}
