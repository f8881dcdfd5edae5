export type FormQuestion = {
	readonly label: string;
	readonly hint: string;
	/** What an empty answer stands for. A switch is asked as No or Yes. */
	readonly fallback?: string;
	/** House rules are listed at the end of the form. */
	readonly isHouseRule?: boolean;
	/** The answers to pick from. Without them, the answer is typed. */
	readonly answers?: readonly string[];
	/** Whether the form shows this question for these choices. By default it does. */
	isAsked?(choices: Choices): boolean;
};

/** One way to vary a game. Its flag, its line of help and its row in the set-up form all follow from this. */
export type Option = {
	readonly name: string;
	/** What the flag takes, as help shows it. A switch takes nothing. */
	readonly value?: string;
	readonly isRepeatable?: boolean;
	readonly help: string;
	readonly question?: FormQuestion;
};

/** A new game as it was asked for, by option name. The values are as typed, and not yet checked. */
export type Choices = Readonly<Record<string, string | boolean | readonly string[] | undefined>>;

/** A named set of choices, offered in the set-up form. */
export type Preset = {readonly name: string; readonly choices: Choices};

/** A way to play that has its own entry in the menu. */
export type Mode = {
	readonly label: string;
	readonly detail: string;
	readonly choices: Choices;
	/** Whether it is for two people at one keyboard. */
	readonly isWithFriend?: boolean;
};

/** The ready-made choices that the menu and the set-up form offer for a game. */
export type Menu = {
	readonly modes: readonly Mode[];
	/** The modes in a few words, for a game with no daily to report on. */
	readonly summary?: string;
	readonly presets?: readonly Preset[];
};

/** Offers debug mode, in the Battleboats handout's words. */
export const DEBUG_QUESTION = 'Do you want to see the board?';
