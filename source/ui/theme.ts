import chalk from 'chalk';

// Frames are always drawn in the 16 colours. The terminal layer takes colour out where it is not wanted.
chalk.level = 1;

/** Styles a piece of text. */
export type Tone = (text: string) => string;

/**
 * Every look in the game. Words are never yellow, green or cyan, which fade on white; those go behind black.
 * Black is never bold, which many terminals turn into grey.
 */
export const tones = {
	plain: (text: string): string => text,
	strong: chalk.bold,
	quiet: chalk.gray,
	accent: chalk.bold.magenta,
	good: chalk.black.bgGreen,
	bad: chalk.bold.redBright,
	warning: chalk.black.bgYellow,
	lit: chalk.bold.inverse,
	sea: chalk.blueBright,
	hit: chalk.bold.whiteBright.bgRed,
	wreck: chalk.redBright,
	hull: chalk.black.bgGreen,
	flash: chalk.black.bgYellowBright,
	grass: chalk.green,
	paint: chalk.magenta,
	splat: chalk.bold.whiteBright.bgMagenta,
	friend: chalk.black.bgCyan,
} as const satisfies Record<string, Tone>;

/** The size of every screen. */
export const SCREEN = {columns: 80, rows: 24} as const;
