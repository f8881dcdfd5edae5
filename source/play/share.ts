import type {Coroutine} from '../engine/coroutine.js';
import type {Snapshot} from '../engine/snapshot.js';

function quoted(word: string): string {
	return /^[\w,.:+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The command that deals the same board. */
function commandFor({game, choices, seed}: Snapshot): string {
	const flags = game.options.flatMap(({name, question}) => {
		const value = choices[name];
		// Omit default values, except for a conditional option such as `--versus`, whose presence changes the game.
		if (!value || (value === question?.fallback && !question.isAsked)) return [];
		return value === true ? `--${name}` : `--${name} ${quoted(String(value).replaceAll(' ', ','))}`;
	});
	return ['blindshot', game.name, ...flags, `--seed${seed.startsWith('-') ? '=' : ' '}${quoted(seed)}`].join(' ');
}

/** Whether there is a result to share: the game is over, and a seed can deal its board again. */
export function isShareable({game, isOver, isLayoutGiven, isBetweenFriends}: Snapshot): boolean {
	return isOver && !isLayoutGiven && !isBetweenFriends && game.describeResult !== undefined;
}

/** A finished game's result, to paste into a chat. It gives no location away. */
export function* shareText(snapshot: Snapshot, isPractice: boolean): Coroutine<string> {
	const {game, title, day, view, isAided} = snapshot;
	const remarks = [...(isPractice ? ['practice'] : []), ...(isAided ? ['with help'] : [])];
	const heading = `Blindshot ${day ? `daily ${day}` : title}${remarks.length > 0 ? ` (${remarks.join(', ')})` : ''}`;
	const work = game.describeResult?.(view);
	return [heading, ...(work ? yield* work : []), ...(day ? [] : [commandFor(snapshot)])].join('\n');
}
