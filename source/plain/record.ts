import {formatPoint, type Point} from '../engine/grid.js';
import type {GameRecord} from '../games/catalog.js';
import {playBattleboats, SEE_BOARD} from './battleboats.js';
import {Dialogue, type Talk} from './dialogue.js';
import {playPaintball} from './paintball.js';
import {playVersus} from './versus.js';

/**
 * Plays a record on to its end. Without `debug`, Battleboats asks whether to show the board.
 * `replies` are the computer's shots, when they are a record's and not new ones.
 */
export function* playOn(dialogue: Dialogue, record: GameRecord, debug: boolean, replies?: readonly Point[]): Talk {
	if (record.game === 'paintball') return yield* playPaintball(dialogue, record, debug);
	const isShown = debug || (yield* dialogue.ask(SEE_BOARD));
	if (record.game === 'versus') return yield* playVersus(dialogue, record, isShown, replies);
	yield* playBattleboats(dialogue, record, isShown);
}

function answersOf(record: GameRecord, debug: boolean): string[] {
	if (record.game === 'paintball') return record.moves.map(move => `${formatPoint(move)} ${move.intent}`);
	return [debug ? 'Y' : 'N', ...record.moves.map(formatPoint)];
}

/** What plain mode prints for the record's game, without the banner and the questions about the fleet. */
export function transcriptOf(record: GameRecord, debug: boolean): string {
	const parts: string[] = record.aids.includes('fixed') && record.game !== 'versus' ? [] : [`Seed: ${record.seed}\n`];
	const dialogue = new Dialogue(text => parts.push(text));
	const replies = record.game === 'versus' ? record.moves.map(round => round.reply) : undefined;
	const talk = playOn(dialogue, {...record, moves: []}, debug && record.game === 'paintball', replies);
	let {done} = talk.next();
	for (const answer of answersOf(record, debug)) ({done} = talk.next(answer));
	return parts.join('') + (done ? '' : '\nThe record ends here, with the game unfinished.\n');
}
