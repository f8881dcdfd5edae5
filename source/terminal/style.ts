/** How a cell looks. Each part is SGR parameters, such as `1;7` or `38;5;196`, and is empty for the default. */
export type Style = {readonly effects: string; readonly foreground: string; readonly background: string};

/** The terminal's default style. */
export const PLAIN: Style = {effects: '', foreground: '', background: ''};

/** The parameter that ends each effect. Bold and dim share theirs. */
const ENDS: Readonly<Record<string, string>> = {
	1: '22',
	2: '22',
	3: '23',
	4: '24',
	5: '25',
	7: '27',
	8: '28',
	9: '29',
	53: '55',
};

/** One instruction of a sequence. A colour beyond the first 16 takes three or five numbers. */
const INSTRUCTION = /[34]8;5;\d+|[34]8;2;\d+;\d+;\d+|\d+|(?<=^|;)(?=;|$)/g;

function listOf(effects: string): string[] {
	return effects === '' ? [] : effects.split(';');
}

/** The style that follows from an SGR sequence's parameters. Unknown ones change nothing. */
export function applySgr(style: Style, parameters: string): Style {
	let {effects, foreground, background} = style;
	for (const code of parameters.match(INSTRUCTION) ?? []) {
		if (/^(3[0-7]$|9[0-7]$|38;)/.test(code)) foreground = code;
		else if (/^(4[0-7]$|10[0-7]$|48;)/.test(code)) background = code;
		else if (code === '39') foreground = '';
		else if (code === '49') background = '';
		else if (Number(code) === 0) ({effects, foreground, background} = PLAIN);
		else {
			const kept = listOf(effects).filter(effect => effect !== code && ENDS[effect] !== code);
			effects = (code in ENDS ? [...kept, code].sort() : kept).join(';');
		}
	}
	return {effects, foreground, background};
}

function join(first: string, second: string): string {
	return first !== '' && second !== '' ? `${first};${second}` : first + second;
}

function effectsChange(from: string, to: string): string {
	const [before, after] = [listOf(from), listOf(to)];
	const ends = new Set(before.filter(effect => !after.includes(effect)).map(effect => ENDS[effect]));
	return [...ends, ...after.filter(effect => !before.includes(effect) || ends.has(ENDS[effect]))].join(';');
}

/** The SGR sequence from one style to another: only the differences, or a reset if that is shorter. */
export function styleChange(from: Style, to: Style): string {
	let change = from.effects === to.effects ? '' : effectsChange(from.effects, to.effects);
	if (from.foreground !== to.foreground) change = join(change, to.foreground || '39');
	if (from.background !== to.background) change = join(change, to.background || '49');
	if (change === '') return '';
	const whole = join(to.effects, join(to.foreground, to.background));
	if (whole === '') return '\x1b[m';
	// An empty parameter means 0, the reset.
	return whole.length + 1 < change.length ? `\x1b[;${whole}m` : `\x1b[${change}m`;
}

/** Whether a space in this style shows its foreground colour, as when inverse, underlined or struck through. */
export function showsOnSpaces({effects}: Style): boolean {
	return effects !== '' && /4|7|9|53/.test(effects);
}
