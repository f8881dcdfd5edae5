import type {Coroutine} from '../engine/coroutine.js';
import {dailyNameOf, type Mark} from '../engine/definition.js';
import type {Snapshot} from '../engine/snapshot.js';
import {codeSpan} from '../system/markdown.js';
import type {AutosavedGame} from './autosaved-game.js';
import type {History} from './history.js';

/** Quotes a word for a POSIX shell, if it needs quoting. */
export function shellWord(word: string): string {
	return /^[\w,.:+/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The command that deals the same board. */
function commandFor({game, choices, seed}: Snapshot): string {
	const flags = game.options.flatMap(({name, question}) => {
		const value = choices[name];
		// Omit default values, except for a conditional option such as `--versus`, whose presence changes the game.
		if (!value || (value === question?.fallback && !question.isAsked)) return [];
		return value === true ? `--${name}` : `--${name} ${shellWord(String(value).replaceAll(' ', ','))}`;
	});
	return ['blindshot', game.name, ...flags, `--seed${seed.startsWith('-') ? '=' : ' '}${shellWord(seed)}`].join(' ');
}

/** Whether there is a result to share: the game is over, and a seed can deal its board again. */
export function isShareable({game, isOver, isLayoutGiven, isBetweenFriends, command}: Snapshot): boolean {
	return isOver && !isLayoutGiven && !isBetweenFriends && !command && game.wording.describeResult !== undefined;
}

/** Each mark as a coloured square, and in ASCII. None of them is Markdown syntax. */
const MARKS: Record<Mark, readonly [square: string, ascii: string]> = {
	miss: ['🟦', 'o'],
	hit: ['🟨', 'x'],
	sunk: ['🟥', 'X'],
};

/** The row length differs from a board's width, so that nobody mistakes the marks for a map. */
const [MARKS_A_ROW, MOST_ROWS] = [12, 9];

/** A finished game's result, to paste into a chat. It gives no location away. */
export function* shareText(played: AutosavedGame, history: History, today: string, isAscii = false): Coroutine<string> {
	const {snapshot} = played.match;
	const {game, title, day, view, isAided, choices} = snapshot;
	const daily = day ? yield* history.dailyStatus(game, choices, day, today) : undefined;
	const attempt = played.isPractice ? 'practice' : daily?.isSecondTry && 'second try';
	const remarks = [attempt, isAided && 'with help'].filter(Boolean);
	const name = day ? `daily ${dailyNameOf(game)} ${day}` : title;
	const {score = '', grade, marks = []} = game.wording.describeResult ? yield* game.wording.describeResult(view) : {};
	const figures = [
		score,
		grade && !snapshot.wasDebugged && `aim ${grade}`,
		daily?.streak && `streak ${daily.streak}`,
	].filter(Boolean);
	const symbols = marks.slice(0, MARKS_A_ROW * MOST_ROWS).map(mark => MARKS[mark][Number(isAscii)]);
	const lines = [
		`Blindshot ${name}${remarks.length > 0 ? ` (${remarks.join(', ')})` : ''}`,
		figures.join(', '),
		...(symbols.join('').match(new RegExp(`.{1,${MARKS_A_ROW}}`, 'gu')) ?? []),
		...(day ? [] : [codeSpan(commandFor(snapshot))]),
	];
	// Two spaces keep a line break in Markdown.
	return lines.join('  \n');
}
