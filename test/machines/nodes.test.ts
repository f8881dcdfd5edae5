import {execFileSync} from 'node:child_process';
import {copyFileSync, existsSync, readFileSync, writeFileSync} from 'node:fs';
import {homedir} from 'node:os';
import {dirname, join} from 'node:path';
import {buildSync} from 'esbuild';
import {expect, test} from 'vitest';
import {exec, freshCopy, NPM_ENV} from '../support/install.js';
import {playWithinOneGibibyte} from '../support/limits.js';
import {PROGRAM, ROOT, run, scratch, transcript} from '../support/program.js';
import {launch} from '../support/terminal.js';

const SUPPORTED = [18, 20, 22, 24];

/** That major version of Node, fetched from conda-forge once. */
function nodeOf(major) {
	const prefix = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'blindshot-tests', `node-${major}`);
	const node = join(prefix, 'bin/node');
	if (!existsSync(node))
		execFileSync('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', `nodejs=${major}`]);
	expect(execFileSync(node, ['--version'], {encoding: 'utf8'})).toMatch(new RegExp(`^v${major}\\.`));
	return node;
}

// A home folder as students have them: no node_modules, and another project's package.json.
const folder = scratch();
const program = join(folder, 'blindshot.cjs');
copyFileSync(PROGRAM, program);
writeFileSync(join(folder, 'package.json'), '{"type": "module", "name": "not a valid name!"}');

test.each(SUPPORTED)('the one file plays on Node %i', {timeout: 300_000}, async major => {
	const node = nodeOf(major);
	const {args, input, output} = transcript('battleboats-debug');
	expect(run(args, input, {node, program})).toEqual({status: 0, stdout: output, stderr: ''});

	const game = await launch('paintball --opponent 1,0 --partner 5,5 --name 山田', {node, program});
	expect(game.screen).toContain('山田');
	await game.press('1 0\ro', 'You won');
	expect(await game.quit()).toMatchObject({status: 0});
	expect(game.raw).not.toMatch(/warning|error|flag/i);
});

/** Keeps V8's compiler threads busy under the full screen's heap flags. */
const BUSY_COMPILER = `
	import {keepHeapSmall} from './source/ui/heap.ts';
	keepHeapSmall();
	setTimeout(() => {
		for (let count = 0; count < 1500; count++) {
			const hot = new Function('point', 'let sum = ' + count + ';' + 'sum = (sum * 3 + point.x) | 0;'.repeat(200));
			for (let x = 0; x < 100; x++) hot({x});
		}
	}, 200);
`;

// An exit during such a wait never ends: it waits for the thread, and the thread waits for the main thread to collect.
test.each(SUPPORTED)('no compiler thread of Node %i waits for garbage collection', {timeout: 300_000}, major => {
	const outfile = join(scratch(), 'busy.mjs');
	const stdin = {contents: BUSY_COMPILER, resolveDir: ROOT};
	buildSync({stdin, outfile, bundle: true, platform: 'node', format: 'esm'});
	const trace = execFileSync(nodeOf(major), ['--trace-gc', outfile], {encoding: 'utf8', timeout: 60_000});
	expect(trace).toMatch(/Mark-(sweep|Compact)/);
	expect(trace).not.toContain('background allocation failure');
});

// Later versions take nearly all of that, or more, before they run anything.
test.each([18, 20])('Node %i plays under ulimit -v 1048576', {timeout: 300_000}, major =>
	playWithinOneGibibyte(nodeOf(major)),
);

test.each([10, 16])('Node %i is told what is needed, and how to get it', {timeout: 300_000}, major => {
	const stderr = expect.stringMatching(
		new RegExp(
			`^blindshot needs Node 18.15 or newer, and this is Node ${major}\\.[\\d.]+\n.*standalone.*\n.*nodejs.org.*\n$`,
		),
	);
	expect(run('', '', {node: nodeOf(major), program})).toEqual({status: 1, stdout: '', stderr});
});

test.each([10, 11, 12])("the readme's way to install works with npm %i", {timeout: 300_000}, major => {
	const [, command] = /`(npm ci && npm install .*?)`/.exec(readFileSync(join(ROOT, 'readme.md'), 'utf8'));
	const [tools, prefix] = [scratch(), scratch()];
	exec(tools, 'npm', 'install', '--prefix', tools, `npm@${major}`);
	const PATH = [join(tools, 'node_modules/.bin'), dirname(nodeOf(24)), process.env.PATH].join(':');
	const options = {cwd: freshCopy(), env: {...NPM_ENV, PATH, npm_config_prefix: prefix}, stdio: 'pipe'};
	const printed = execFileSync('sh', ['-c', `npm --version && ${command}`], options);
	expect(Number.parseInt(printed, 10)).toBe(major);
	const {args, input, output} = transcript('paintball-5');
	expect(run(args, input, {program: join(prefix, 'bin/blindshot')}).stdout).toBe(output);
});
