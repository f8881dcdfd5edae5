/** The features that the command-line flags allow. With no `colour`, the environment decides. */
export type Allowed = {readonly colour?: boolean; readonly unicode: boolean; readonly mouse: boolean};

/** The features that the program will use on this terminal. */
export type Capabilities = {
	readonly colours: 0 | 16 | 256;
	readonly unicode: boolean;
	/** Whether the font has only the characters of code page 437, as on the Linux console. */
	readonly isCp437?: boolean;
	readonly mouse: boolean;
};

function countColours(env: NodeJS.ProcessEnv, isWanted?: boolean): Capabilities['colours'] {
	const {TERM = '', FORCE_COLOR = ''} = env;
	const isRefused = env.NO_COLOR || env.NODE_DISABLE_COLORS || env.CLICOLOR === '0' || /^(0|false)$/.test(FORCE_COLOR);
	const hasColour = isWanted ?? !(isRefused || /^vt\d|-(m|mono)$/.test(TERM));
	if (!hasColour) return 0;
	// Node's `getColorDepth` gives a plain `xterm` or `screen` 16, but PuTTY and tmux go by those names and have 256.
	return /^(linux|ansi)/.test(TERM) ? 16 : 256;
}

function hasUnicode(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): boolean {
	// Node writes to a Windows console in UTF-16, whatever the locale. Elsewhere, no locale at all means C.
	return platform === 'win32' || /utf-?8/i.test(env.LC_ALL || env.LC_CTYPE || env.LANG || 'C');
}

/** Combines the flags with what the environment says of the terminal. */
export function detectCapabilities(allowed: Allowed, env: NodeJS.ProcessEnv, platform: NodeJS.Platform): Capabilities {
	return {
		colours: countColours(env, allowed.colour),
		unicode: allowed.unicode && hasUnicode(env, platform),
		isCp437: env.TERM?.startsWith('linux'),
		mouse: allowed.mouse,
	};
}
