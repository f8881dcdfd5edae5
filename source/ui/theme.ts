import chalk from 'chalk';

// Frames are always drawn in colour. The terminal layer takes it out where it is not wanted.
chalk.level = 2;

/** Styles a piece of text. */
export type Tone = (text: string) => string;

/** The two colours beyond the first 16 that words use. Both read on dark, light and Solarized, as dim text does not. */
const [AMBER, GREY] = [172, 244];

/** The colour of a frame, as Ink names it. */
export const FRAME_COLOUR = `ansi256(${GREY})`;

const codeOf = (colour: number): RegExp => new RegExp(`38;5;${colour}(?=[\\d;]*m)`, 'g');
const [AMBER_CODE, GREY_CODE] = [codeOf(AMBER), codeOf(GREY)];

/** Ink carries only one simple style across a line break, so a tone for sentences styles each word alone. */
function byWord(tone: Tone): Tone {
	return text => text.replace(/\S+/g, word => tone(word));
}

/**
 * Every look that words and the text board have. Words are never yellow, green or cyan, which fade on white; those go
 * behind black. Nothing is bright black, which is Solarized's background, and so black is never bold.
 */
export const tones = {
	plain: (text: string): string => text,
	strong: chalk.bold,
	quiet: byWord(chalk.ansi256(GREY)),
	accent: byWord(chalk.bold.ansi256(AMBER)),
	good: chalk.black.bgGreen,
	bad: byWord(chalk.bold.red),
	warning: chalk.black.bgYellow,
	lit: chalk.bold.inverse,
	sea: chalk.blueBright,
	shallows: chalk.cyan,
	splash: chalk.whiteBright.bgBlue,
	hit: chalk.bold.whiteBright.bgRed,
	wreck: chalk.red,
	hull: chalk.black.bgWhite,
	grass: chalk.green,
	paint: chalk.magenta,
	splat: chalk.bold.whiteBright.bgMagenta,
	friend: chalk.black.bgCyan,
} as const satisfies Record<string, Tone>;

/** The text look's heat map, from dark to light. */
export const HEAT_TONES: readonly Tone[] = [
	chalk.white.bgBlack,
	chalk.whiteBright.bgBlue,
	chalk.black.bgCyan,
	chalk.black.bgWhite,
	chalk.underline.black.bgWhiteBright,
];

/** A frame of the text look, which keeps to 16 colours: amber is magenta, and grey is the terminal's own. */
export function inSixteenColours(frame: string): string {
	return frame.replace(AMBER_CODE, '35').replace(GREY_CODE, '39');
}

/** A word on a coloured plate. */
export function badge(text: string, tone: Tone): string {
	return tone(` ${text} `);
}
