import chalk from 'chalk';

// Frames are always drawn in colour. The terminal layer takes it out where it is not wanted.
chalk.level = 2;

export type Tone = (text: string) => string;

/**
 * The only text colours outside the basic 16. Unlike dim text, both are legible on dark, light and Solarized themes.
 */
const [AMBER, GREY] = [172, 244];

export const FRAME_COLOUR = `ansi256(${GREY})`;

const codeOf = (colour: number): RegExp => new RegExp(`38;5;${colour}(?=[\\d;]*m)`, 'g');
const [AMBER_CODE, GREY_CODE] = [codeOf(AMBER), codeOf(GREY)];

/** Styles each word separately, because Ink carries only one simple style across a line break. */
function byWord(tone: Tone): Tone {
	return text => text.replace(/\S+/g, word => tone(word));
}

/**
 * Every text style. Yellow, green and cyan are hard to read on white, so messages use them only behind black text.
 * Bright black is Solarized's background, so it is never used, and neither is bold black.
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
	underlined: chalk.underline,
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

/** The heat map's tones in the text look, from dark to light. */
export const HEAT_TONES: readonly Tone[] = [
	chalk.white.bgBlack,
	chalk.whiteBright.bgBlue,
	chalk.black.bgCyan,
	chalk.black.bgWhite,
	chalk.underline.black.bgWhiteBright,
];

/** Reduces a text-look frame to 16 colours: amber becomes magenta, and grey the default colour. */
export function inSixteenColours(frame: string): string {
	return frame.replace(AMBER_CODE, '35').replace(GREY_CODE, '39');
}

/** Text padded with a space each side, on a coloured background. */
export function badge(text: string, tone: Tone): string {
	return tone(` ${text} `);
}
