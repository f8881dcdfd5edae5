/** The features that the command-line flags allow. */
export type Allowed = {readonly colour: boolean; readonly unicode: boolean; readonly mouse: boolean};

/** The features that the program will use on this terminal. */
export type Capabilities = {readonly colours: 0 | 16 | 256; readonly unicode: boolean; readonly mouse: boolean};

function countColours(env: NodeJS.ProcessEnv): Capabilities['colours'] {
	const {TERM = '', FORCE_COLOR = ''} = env;
	const isRefused = env.NO_COLOR || env.NODE_DISABLE_COLORS || env.CLICOLOR === '0' || /^(0|false)$/.test(FORCE_COLOR);
	if (isRefused || /^vt\d|-(m|mono)$/.test(TERM)) return 0;
	// Node's `getColorDepth` gives a plain `xterm` or `screen` 16, but PuTTY and tmux go by those names and have 256.
	return /^(linux|ansi)/.test(TERM) ? 16 : 256;
}

function hasUnicode(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): boolean {
	// Node writes to a Windows console in UTF-16, whatever the locale. Elsewhere, no locale at all means C.
	return platform === 'win32' || /utf-?8/i.test(env.LC_ALL || env.LC_CTYPE || env.LANG || 'C');
}

/** Narrows what the flags allow to what the environment allows. */
export function detectCapabilities(allowed: Allowed, env: NodeJS.ProcessEnv, platform: NodeJS.Platform): Capabilities {
	return {
		colours: allowed.colour ? countColours(env) : 0,
		unicode: allowed.unicode && hasUnicode(env, platform),
		mouse: allowed.mouse,
	};
}
