import {formatPoint} from '../engine/grid.js';
import type {GameRecord} from '../games/catalog.js';
import {playBattleboats, SEE_BOARD} from './battleboats.js';
import {Dialogue, type Talk} from './dialogue.js';
import {playPaintball} from './paintball.js';

/** Plays a record on to its end. Without `debug`, Battleboats asks whether to show the board. */
export function* playOn(dialogue: Dialogue, record: GameRecord, debug: boolean): Talk {
	if (record.game === 'paintball') return yield* playPaintball(dialogue, record, debug);
	yield* playBattleboats(dialogue, record, debug || (yield* dialogue.ask(SEE_BOARD)));
}

function answersOf(record: GameRecord, debug: boolean): string[] {
	if (record.game === 'paintball') return record.moves.map(move => `${formatPoint(move)} ${move.intent}`);
	return [debug ? 'Y' : 'N', ...record.moves.map(formatPoint)];
}

/** What plain mode prints for the record's game, after its banner and fleet question. */
export function transcriptOf(record: GameRecord, debug: boolean): string {
	const parts: string[] = record.aids.includes('fixed') ? [] : [`Seed: ${record.seed}\n`];
	const dialogue = new Dialogue(text => parts.push(text));
	const talk = playOn(dialogue, {...record, moves: []}, debug && record.game === 'paintball');
	let {done} = talk.next();
	for (const answer of answersOf(record, debug)) ({done} = talk.next(answer));
	return parts.join('') + (done ? '' : '\nThe record ends here, with the game unfinished.\n');
}
