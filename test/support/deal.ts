import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {DEFINITIONS} from '../../source/app/games.js';
import {gameNamed} from '../../source/engine/definition.js';
import {formatPoint} from '../../source/engine/grid.js';
import {Problem} from '../../source/engine/problem.js';
import {newRecord} from '../../source/engine/record.js';
import {formatPlacement} from '../../source/games/battleboats/rules/placement.js';
import {encodeRecord, readRecord as readAnyRecord} from '../../source/saves/record-format.js';
import {SaveFolder} from '../../source/saves/save-folder.js';
import {scratch} from './program.js';

export const gameOf = name => gameNamed(DEFINITIONS, name);

export const readRecord = path => readAnyRecord(DEFINITIONS, path);

export const savedGames = (folder = scratch()) => new SaveFolder(folder, DEFINITIONS);

/** The record that a file with this JSON holds. */
export function load(json) {
	const path = join(scratch(), 'record.json');
	writeFileSync(path, JSON.stringify(json));
	const position = readRecord(path);
	if (position instanceof Problem) throw new Error(position.message);
	return position.record;
}

/** A record as version 2 stored it. It is written apart from the program's migration, so that it can check that. */
export function asVersion2(record) {
	const {players, options, moves, ...rest} = JSON.parse(encodeRecord(record));
	const {seats: _seats, ...rules} = options;
	const versus = players[1] === 'keyboard' ? 'friend' : players[1];
	const isDealt = move => move.kind === 'place' && move.seat === 1 && !['friend', 'remote'].includes(versus);
	const untagged = ({kind, ...move}) => (['resign', 'done'].includes(kind) ? {...move, [kind]: true} : move);
	return {...rest, version: 2, options: {...rules, versus}, moves: moves.filter(move => !isDealt(move)).map(untagged)};
}

/** Choices as flags would give them, from cells, boats and lengths. */
export function choicesOf({game: _game, opponent, partner, boats, fleet, ...rest}) {
	return {
		...rest,
		opponent: opponent && formatPoint(opponent),
		partner: partner && formatPoint(partner),
		boat: boats?.map(formatPlacement),
		fleet: fleet?.join(),
	};
}

/** The JSON of a new game's record. */
export const deal = (setup, seed) => JSON.parse(encodeRecord(newRecord(gameOf(setup.game), choicesOf(setup), seed)));

export const shot = ({x, y}) => ({kind: 'shot', x, y});

/** A game against the computer, with both fleets placed. */
export function dealVersus(setup, seed, own) {
	const record = deal(setup, seed);
	const moves = [
		{kind: 'place', boats: own},
		{seat: 1, kind: 'place', boats: record.layout.boats},
	];
	return {...record, moves};
}
