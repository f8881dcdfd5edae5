import {mkdtempSync, openSync, readSync, rmSync, writeSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {deflateRawSync, inflateRawSync} from 'node:zlib';
import type {GameDefinition} from '../../engine/definition.js';
import type {GameRecord} from '../../engine/record.js';

/** A game of the tournament, and a line about it. */
export type LoggedGame = {readonly record: GameRecord; readonly summary: string};

/** Keeps every game in a temporary file, so that any can be replayed without memory growing with them. */
export class GameLog {
	private readonly file: number;
	private readonly offsets = [0];

	constructor(private readonly game: GameDefinition) {
		const folder = mkdtempSync(join(tmpdir(), 'blindshot-arena-'));
		this.file = openSync(join(folder, 'games'), 'w+');
		// The open file lives on without a name, so nothing is left behind however the program ends.
		rmSync(folder, {recursive: true});
	}

	get length(): number {
		return this.offsets.length - 1;
	}

	add({record, summary}: LoggedGame): void {
		const bytes = deflateRawSync(JSON.stringify({record: {...record, game: undefined}, summary}));
		const start = this.offsets.at(-1) ?? 0;
		if (writeSync(this.file, bytes, 0, bytes.length, start) === bytes.length) this.offsets.push(start + bytes.length);
	}

	at(index: number): LoggedGame {
		const [start = 0, end = 0] = this.offsets.slice(index, index + 2);
		const bytes = Buffer.alloc(end - start);
		readSync(this.file, bytes, 0, bytes.length, start);
		const {record, summary}: LoggedGame = JSON.parse(inflateRawSync(bytes).toString());
		return {record: {...record, game: this.game}, summary};
	}
}
