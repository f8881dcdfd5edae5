import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {selectSuite} from '../../../source/features/demo/suite.js';
import {buildWithFaults, LEAKED_FLEET, REPEAT_THAT_HITS} from '../../support/faults.js';
import {ROOT, run, scratch, transcript} from '../../support/program.js';

const IDS = selectSuite().map(({id}) => id);
const WHO = '--name A --euid b1 --email C --department D --course E';
const idsOf = (stdout, verdict) =>
	[...stdout.matchAll(new RegExp(`^${verdict} +\\w+ +(\\S+)`, 'gm'))].map(([, id]) => id);

test('in a pipe, every check gets a line and passes', () => {
	const {status, stdout} = run(`checkoff ${WHO}`);
	expect(status).toBe(0);
	expect(idsOf(stdout, 'pass')).toEqual(IDS.filter(id => !id.startsWith('set-up')));
	expect(stdout).toMatch(/\n23 passed, 0 failed\nPart 2 passed\n$/);
});

test('"Part 2 passed" needs Battleboats to have been checked', () => {
	expect(run('checkoff battleboats').stdout).toContain('Part 2 passed');
	expect(run('checkoff paintball')).toMatchObject({status: 0, stdout: expect.not.stringContaining('Part 2')});
	expect(run('checkoff chess')).toMatchObject({
		status: 2,
		stderr: expect.stringContaining('no game, file or folder "chess"'),
	});
});

const PAINTBALL = 'games/paintball/rules/rules.ts';
const GAME = 'games/battleboats/rules/battle-boats-game.ts';
const BOAT = 'games/battleboats/rules/battle-boat.ts';

const FAULTS = [
	[
		'no doubling',
		PAINTBALL,
		'triesAfter',
		triesAfter => (result, tries) => (result === 'found-partner' ? tries : triesAfter(result, tries)),
		['sample-5', 'letters', 'found-partner'],
	],
	[
		'no cheat rule',
		PAINTBALL,
		'paintball',
		rules => ({
			...rules,
			start(...given) {
				const game = rules.start(...given);
				const excuse = move => (move.result === 'cheated' ? {...move, result: 'missed'} : move);
				const view = () => ({...game.view(), moves: game.view().moves.map(excuse)});
				return {...game, view, play: move => excuse(game.play(move))};
			},
		}),
		['sample-5', 'found-partner'],
	],
	[
		'people who may share a cell',
		PAINTBALL,
		'placePeople',
		place => (given, random) => ({opponent: place(given, random).opponent, partner: place(given, random).partner}),
		['placement'],
	],
	['a repeat that hits', ...REPEAT_THAT_HITS, ['six-turns', 'fleet', 'shot']],
	[
		'an off-board shot that is free',
		GAME,
		'BattleBoatsGame.fire',
		fire =>
			function (x, y) {
				return [x, y].every(value => value >= 0 && value < 10) ? fire.call(this, x, y) : 'miss';
			},
		['turns'],
	],
	[
		'a played shot off the board that is free',
		'games/battleboats/rules/shot-log.ts',
		'ShotLog.view',
		viewOf =>
			function (...given) {
				const view = viewOf.apply(this, given);
				const strays = view.latest.filter(({x, y}) => [x, y].some(value => value < 0 || value >= 10));
				return {...view, turns: view.turns - strays.length};
			},
		['six-turns'],
	],
	[
		'isRevealed wrapping at the edge',
		GAME,
		'BattleBoatsGame.isRevealed',
		isRevealed =>
			function (x, y) {
				const index = y * 10 + x;
				return isRevealed.call(this, index % 10, Math.floor(index / 10));
			},
		['isRevealed'],
	],
	[
		'isHit true off the boat',
		BOAT,
		'BattleBoat.isHit',
		isHit =>
			function (x, y) {
				return this.covers(x, y) ? isHit.call(this, x, y) : isHit.call(this, this.getStartX(), this.getStartY());
			},
		['isHit'],
	],
	[
		'a shot that throws',
		GAME,
		'BattleBoatsGame.shot',
		shot =>
			function (x, y) {
				if (x < 0) throw new TypeError('planted');
				return shot.call(this, x, y);
			},
		['shot', 'turns', 'isRevealed'],
	],
	['a cheat board always shown', ...LEAKED_FLEET, ['debug-off']],
];

const program = await buildWithFaults(FAULTS);

test.each(FAULTS)('with %s, the right checks fail', (name, file, _target, _wrap, failing) => {
	const report = join(scratch(), 'report.md');
	const {status, stdout} = run(`checkoff ${WHO} --report ${report}`, '', {program, env: {FAULT: name}});
	expect({status, failing: idsOf(stdout, 'FAIL')}).toEqual({status: 1, failing});
	const written = readFileSync(report, 'utf8');
	expect(written.match(/^- \[ \] /gm)).toHaveLength(failing.length);
	for (const text of [stdout, written]) expect(text.includes('Part 2 passed')).toBe(file === PAINTBALL);
});

test.each([FAULTS[0], FAULTS[3]])('with %s, --json names the same checks', (name, _file, _target, _wrap, failing) => {
	const {status, stdout} = run('checkoff --json', '', {program, env: {FAULT: name}});
	const failed = JSON.parse(stdout).checks.filter(({result, failure}) => result === 'failed' && failure);
	expect({status, failing: failed.map(({id}) => id)}).toEqual({status: 1, failing});
});

test('the report holds the identity as plain text, the date, the version and the transcripts', () => {
	const report = join(scratch(), 'report.md');
	run(['checkoff', '--report', report, '--name', '# [a](b) `c` <i>', '--course', '```']);
	const text = readFileSync(report, 'utf8');
	expect(text).toContain('- Name: `` # [a](b) `c` <i> ``\n');
	expect(text).toContain('- Course: ```` ``` ````\n');
	expect(text).toContain('\n````text\nName: ');
	expect(text).toMatch(/- Date: `\d{4}-\d\d-\d\d \d\d:\d\d UTC`\n- Blindshot version: `\d+\.\d+\.\d+`/);
	for (const name of ['battleboats-debug', ...[1, 2, 3, 4, 5].map(n => `paintball-${n}`)]) {
		expect(text).toContain(transcript(name).output);
	}
});

test("the report titles each item by its requirement, and gives each check's evidence", () => {
	const report = join(scratch(), 'report.md');
	run(`checkoff --report ${report}`);
	const text = readFileSync(report, 'utf8');
	expect(text).toContain('- [x] The choice is O or P, in any case (`paintball letters`). Passed\n');
	expect(text).toContain(
		'  - Called placePeople, on 2,000 seeds: 4002 cases, such as `cells used by the partner: 100`',
	);
	expect(text.match(/^ {2}- Called .*: [1-9]\d* cases, such as `.+`$/gm)).toHaveLength(10);
});

test('a banner that is not filled in gets no tick, and does not fail', () => {
	const advice = 'The banner is not filled in: no E-mail, Course. Run blindshot profile --email EMAIL --course COURSE';
	const report = join(scratch(), 'report.md');
	const {status, stdout, stderr} = run(`checkoff paintball --name A --department B --report ${report}`);
	expect({status, stderr}).toEqual({status: 0, stderr: `blindshot: ${advice}\n`});
	expect(idsOf(stdout, 'todo')).toEqual(['banner']);
	expect(stdout).toContain('9 passed, 0 failed, 1 not filled in');
	expect(readFileSync(report, 'utf8')).toContain('- [ ] The program shows who wrote it');
	expect(readFileSync(report, 'utf8')).toContain(advice);
	expect(JSON.parse(run('checkoff paintball --name A --department B --json').stdout).checks[0].note).toBe(advice);
	expect(run('checkoff paintball --name A --department B --email C --course D').stderr).toBe('');
	expect(run('checkoff battleboats').stderr).toBe('');
});

test('--json prints the documented keys and nothing else, even with a report', () => {
	const {status, stdout, stderr} = run(`checkoff --json --name A --euid b1 --report ${join(scratch(), 'report.md')}`);
	expect({status, stderr}).toEqual({status: 0, stderr: ''});
	const {checks, ...rest} = JSON.parse(stdout);
	expect(rest).toEqual({
		version: expect.stringMatching(/^\d+\.\d+\.\d+$/),
		identity: {name: 'A', euid: 'b1', email: null, department: null, course: null},
		passed: 23,
		failed: 0,
		awards: ['Part 2 passed'],
	});
	expect(checks.map(({id}) => id)).toEqual(idsOf(run(`checkoff ${WHO}`).stdout, 'pass'));
	expect(checks).toContainEqual({
		game: 'paintball',
		id: 'placement',
		kind: 'check',
		requirement: 'People hide at random, and apart',
		result: 'passed',
		evidence: {calls: 'placePeople, on 2,000 seeds', cases: 4002, example: 'cells used by the partner: 100'},
	});
});

test('a report that cannot be written is exit status 1, with the cause', () => {
	const {status, stderr} = run(`checkoff --report ${join(scratch(), 'missing/report.md')}`);
	expect({status, stderr}).toEqual({status: 1, stderr: expect.stringContaining('no such file or folder')});
});

test('a report replaces an earlier report, and nothing else', () => {
	const path = join(scratch(), 'notes.md');
	expect([1, 2].map(() => run(`checkoff paintball --report ${path}`).status)).toEqual([0, 0]);
	writeFileSync(path, 'my notes');
	expect(run(`checkoff paintball --report ${path}`)).toMatchObject({
		status: 1,
		stderr: expect.stringContaining('would be lost'),
	});
	expect(readFileSync(path, 'utf8')).toBe('my notes');
});

const doc = name => readFileSync(join(ROOT, 'docs', name), 'utf8');

test('the guide names every scenario and check', () => {
	for (const id of IDS) expect(doc('checkoff.md')).toContain(`\`${id}\``);
});

test("the report and the help say that they are no proof of a student's work", () => {
	const report = join(scratch(), 'report.md');
	run(`checkoff paintball --report ${report}`);
	for (const text of [readFileSync(report, 'utf8'), run('checkoff --help').stdout])
		expect(text).toMatch(/reference game.*no proof of a student's work/);
});

test("the design document's worked examples agree with the transcripts", () => {
	const examples = doc('design.md').split('### Worked example: `').slice(1);
	expect(examples).toHaveLength(3);
	for (const example of examples) {
		const {input, output} = transcript(example.split('`')[0]);
		const column = index =>
			example.match(/^\| `.*/gm).flatMap(row =>
				row
					.split('|')
					[index].split('`')
					.filter((_, at) => at % 2),
			);
		expect(column(1)).toEqual(input.split('\n').filter(line => line !== '' && line !== 'N'));
		expect(column(4)).toEqual(output.split('\n').filter(line => /^[^ \d]/.test(line) && !line.includes(': ')));
	}
});
