/** A key that types no character. */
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

/** One thing that the terminal sent. A click counts from 0; `status` and `too-wide` answer the program's own questions. */
export type Key =
	| {readonly name: KeyName | 'status' | 'too-wide'}
	| {readonly name: 'text' | 'paste'; readonly text: string}
	| {readonly name: 'click' | 'right-click'; readonly x: number; readonly y: number};
