import type {GameDefinition} from '../../../engine/definition.js';
import type {Choices, Option} from '../../../engine/options.js';
import type {Form, FormRow} from '../form/form.js';

const [NO, YES] = ['No', 'Yes'];
const [PRESET, CUSTOM] = ['preset', 'custom'];

function answerFor({name, value, question}: Option, choices: Choices): string {
	if (value === undefined) return choices[name] ? YES : NO;
	return String(choices[name] ?? question?.fallback ?? '');
}

export type GameQuestions = {
	readonly basics: readonly FormRow[];
	/** A preset, and then each house rule. */
	readonly houseRules: readonly FormRow[];
	/** Keeps the preset and the rules in step. */
	readonly adjust: NonNullable<Form['adjust']>;
	/** The initial choices, overridden by the form's answers. */
	read(answerTo: (name: string) => string): Choices;
};

export function questionsFor({options, menu: {presets = []}}: GameDefinition, given: Choices): GameQuestions {
	const asked = options.filter(({question}) => question && question.isAsked?.(given) !== false);
	const rowFor = (option: Option): FormRow => {
		const {label = '', hint = '', fallback} = option.question ?? {};
		const answers = option.question?.answers ?? (option.value === undefined ? [NO, YES] : undefined);
		return {name: option.name, label, hint, initial: answerFor(option, given), placeholder: fallback, answers};
	};
	const governed = asked.filter(({name}) => presets.some(({choices}) => name in choices));
	const presetFor = (answerTo: (option: Option) => string): string =>
		presets.find(({choices}) => governed.every(option => answerTo(option) === answerFor(option, choices)))?.name ??
		CUSTOM;
	const presetRow = {
		name: PRESET,
		label: 'House rules',
		hint: 'Each sets the fleet and the rules below.',
		initial: presetFor(option => answerFor(option, given)),
		answers: [...presets.map(({name}) => name), CUSTOM],
	};
	return {
		basics: asked.filter(({question}) => !question?.isHouseRule).map(rowFor),
		houseRules: [
			...(presets.length > 0 ? [presetRow] : []),
			...asked.filter(({question}) => question?.isHouseRule).map(rowFor),
		],
		adjust(changed, answerTo) {
			if (changed !== PRESET) return {[PRESET]: presetFor(({name}) => answerTo(name))};
			const preset = presets.find(({name}) => name === answerTo(PRESET));
			return preset ? Object.fromEntries(governed.map(option => [option.name, answerFor(option, preset.choices)])) : {};
		},
		read(answerTo) {
			const choiceOf = ({name, value}: Option): string | boolean | undefined =>
				value === undefined ? answerTo(name) === YES : answerTo(name).trim() || undefined;
			return {...given, ...Object.fromEntries(asked.map(option => [option.name, choiceOf(option)]))};
		},
	};
}
