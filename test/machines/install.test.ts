import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {beforeAll, expect, test} from 'vitest';
import {exec, freshCopy} from '../support/install.js';
import {ROOT, run, scratch, transcript} from '../support/program.js';
import {Session} from '../support/terminal.js';

const clone = freshCopy();
let tarball = '';

beforeAll(() => {
	exec(clone, 'git', 'init', '-q');
	exec(clone, 'git', 'add', '.');
	exec(clone, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-qm', 'Snapshot');
	tarball = join(clone, exec(clone, 'npm', 'pack', '--silent').trim().split('\n').at(-1));
}, 300_000);

test.each([
	['a tarball', () => tarball],
	['a git URL', () => `git+file://${clone}`],
])('installed from %s, it plays', {timeout: 300_000}, async (_name, source) => {
	const prefix = scratch();
	exec(prefix, 'npm', 'install', '--global', '--install-links', '--prefix', prefix, source());
	const program = join(prefix, 'bin/blindshot');
	const {args, input, output} = transcript('paintball-5');
	expect(run(args, input, {program}).stdout).toBe(output);
	const game = new Session(program, ['battleboats', '--boat', '0,0,1,h']);
	await game.see('Target 0 0');
	await game.press('\r', 'All boats are sunk');
	expect(await game.quit()).toMatchObject({status: 0});
});

test("the library is typed, imports nothing, and runs its manual's example", {timeout: 120_000}, () => {
	const project = scratch();
	writeFileSync(join(project, 'package.json'), '{"type": "module"}');
	exec(project, 'npm', 'install', tarball);
	expect(readFileSync(join(project, 'node_modules/blindshot/dist/index.js'), 'utf8')).not.toMatch(
		/^import |require\(/m,
	);

	const examples = [...readFileSync(join(ROOT, 'docs/library.md'), 'utf8').matchAll(/```ts\n(.*?)```/gs)];
	expect(examples.length).toBeGreaterThan(0);
	for (const [, example] of examples) {
		writeFileSync(join(project, 'example.ts'), example);
		exec(project, join(ROOT, 'node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'example.ts');
		const promised = [...example.matchAll(/^console\.log.* \/\/ (.*)$/gm)].map(([, line]) => `${line}\n`);
		expect(exec(project, process.execPath, 'example.js')).toBe(promised.join(''));
	}
});
