// The grading folder's own files: what it is for, the instructor's decisions and the stored results.
import {createHash} from 'node:crypto';
import {chmodSync, readdirSync, readFileSync, rmSync} from 'node:fs';
import {join} from 'node:path';
import * as v from 'valibot';
import {Problem} from '../../engine/problem.js';
import {quote} from '../../engine/text.js';
import {readJson} from '../../saves/json.js';
import {toCsv} from '../../system/csv.js';
import {attempt, isAbsent, writePrivate} from '../../system/files.js';
import {VERSION} from '../../system/flags.js';
import {TEMPORARY} from '../../system/leftovers.js';
import type {Table} from '../../system/table.js';
import type {Submission} from '../check/results.js';
import type {Decision} from './grades.js';
import {refuseFile} from './sheet.js';

const FORMAT = 1;

const INDEX = v.strictObject({version: v.literal(FORMAT), game: v.optional(v.string()), students: v.array(v.string())});

const DECISIONS = v.strictObject({
	version: v.literal(FORMAT),
	student: v.string(),
	decisions: v.array(
		v.strictObject({
			id: v.string(),
			points: v.number(),
			remark: v.string(),
			outOf: v.number(),
			fingerprint: v.string(),
		}),
	),
});

/** A submission's results as they are stored: with the game's name, and with no trace of whose they are. */
export type Results = Omit<Submission, 'path' | 'game'> & {readonly game?: string};

const toFileName = (text: string): string => `${createHash('sha256').update(text).digest('hex').slice(0, 32)}.json`;

/** Any other build of Blindshot may judge differently, so it checks everything again. */
const toResultsName = (fingerprint: string): string => toFileName(`${import.meta.build ?? VERSION} ${fingerprint}`);

function write(path: string, text: string): void {
	const problem = writePrivate(path, text);
	if (problem) refuseFile(path, `Cannot write it: ${problem.message}.`);
}

/** Excel on Windows reads a CSV file as UTF-8 only after a byte-order mark. */
export function writeSheet(path: string, table: Table): void {
	write(path, `\ufeff${toCsv(table)}`);
}

function readStored<Value>(path: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
	const stored = isAbsent(path) ? undefined : readJson(path, FORMAT, schema);
	return stored instanceof Problem ? refuseFile(path, `It was left alone, since ${stored.message}.`) : stored;
}

export class GradingFolder {
	private readonly indexPath: string;
	private readonly index: v.InferOutput<typeof INDEX>;

	/** Makes the folder, or opens one that was made for some of these students. Any other is refused. */
	constructor(
		readonly path: string,
		students: readonly string[],
	) {
		this.indexPath = join(path, 'grading.json');
		const stored = readStored(this.indexPath, INDEX);
		const names = isAbsent(path) ? [] : attempt(() => readdirSync(path));
		if (names instanceof Problem) this.refuse(`Cannot use it: ${names.message}.`);
		const other = names.find(name => !['rubric.csv', '.DS_Store'].includes(name) && !TEMPORARY.test(name));
		if (!stored && other) this.refuse(`It holds other work, such as ${quote(other)}.`);
		if (stored && !students.some(id => stored.students.includes(id))) this.refuse("It holds another class's grades.");
		this.index = {
			version: FORMAT,
			game: stored?.game,
			students: [...new Set([...(stored?.students ?? []), ...students])],
		};
		if (!stored) this.saveIndex();
		const problem = attempt(() => chmodSync(path, 0o700));
		if (problem) this.refuse(`Cannot make it private: ${problem.message}.`);
	}

	/** Gives the folder to one handout, and deletes the results that no student has any more. */
	claim(game: string, fingerprints: readonly string[]): void {
		if ((this.index.game ?? game) !== game)
			this.refuse(`It holds the grades for ${this.index.game}, and this is ${game}.`);
		this.index.game = game;
		this.saveIndex();
		const kept = new Set(fingerprints.map(toResultsName));
		for (const name of readdirSync(join(this.path, 'results'))) {
			if (/^[\da-f]{32}\.json$/.test(name) && !kept.has(name)) rmSync(join(this.path, 'results', name));
		}
	}

	/** Undefined if these files have not been checked. Damaged results count as none, since they can be made again. */
	readResults(fingerprint: string): Results | undefined {
		const results = attempt(() => JSON.parse(readFileSync(this.findResults(fingerprint), 'utf8')));
		return Array.isArray(results?.checks) ? results : undefined;
	}

	saveResults(fingerprint: string, results: Results): void {
		write(this.findResults(fingerprint), JSON.stringify(results));
	}

	/** A student's decisions, by the id of the criterion. */
	readDecisions(student: string): Map<string, Decision> {
		const {decisions = []} = readStored(this.findDecisions(student), DECISIONS) ?? {};
		return new Map(decisions.map(({id, ...decision}) => [id, decision]));
	}

	/** Sets or removes one decision. The file is read again first, since another window may have changed it. */
	saveDecision(student: string, id: string, decision?: Decision): void {
		const others = [...this.readDecisions(student)].flatMap(([key, each]) => (key === id ? [] : {id: key, ...each}));
		const decisions = decision ? [...others, {id, ...decision}] : others;
		write(this.findDecisions(student), `${JSON.stringify({version: FORMAT, student, decisions}, null, '\t')}\n`);
	}

	private findResults(fingerprint: string): string {
		return join(this.path, 'results', toResultsName(fingerprint));
	}

	private findDecisions(student: string): string {
		return join(this.path, 'decisions', toFileName(student));
	}

	private saveIndex(): void {
		write(this.indexPath, `${JSON.stringify(this.index, null, '\t')}\n`);
	}

	private refuse(reason: string): never {
		return refuseFile(this.path, `${reason} Choose another folder with --out.`);
	}
}
