export type KeyName =
	| 'up'
	| 'down'
	| 'left'
	| 'right'
	| 'home'
	| 'end'
	| 'page-up'
	| 'page-down'
	| 'enter'
	| 'escape'
	| 'tab'
	| 'back-tab'
	| 'backspace'
	| 'delete'
	| 'wheel-up'
	| 'wheel-down'
	| 'ctrl-c'
	| 'ctrl-l'
	| 'ctrl-u'
	| 'ctrl-z';

/** One input event. Clicks, and `motion` with a button held, count from 0. `status` and `too-wide` are the terminal's replies to our queries. */
export type Key =
	| {readonly name: KeyName | 'status' | 'too-wide'}
	| {readonly name: 'text' | 'paste'; readonly text: string}
	| {readonly name: 'click' | 'right-click' | 'motion'; readonly x: number; readonly y: number};
