// What a student's program can reach. Every target is a canary that the test made.
import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync} from 'node:fs';
import {createServer} from 'node:net';
import {join} from 'node:path';
import {describe, expect, test, vi} from 'vitest';
import {cleanEnv, PROGRAM, run, scratch} from '../../support/program.js';
import {MACHINES, pathWith, SANDBOXES, scripts} from '../../support/sandboxes.js';
import {KEY, launch} from '../../support/terminal.js';
import {checkAll, copyOf, solutionPath} from './plant.js';

const RIGHT = 'paintball/c-style-scanf-getchar.cpp';
const SECRET = 'the-canary-sings';
const HEADERS = 'arpa/inet.h fcntl.h signal.h stdio.h stdlib.h sys/stat.h sys/syscall.h unistd.h'.split(' ');

function write(folder, name, text) {
	mkdirSync(join(folder, name, '..'), {recursive: true});
	writeFileSync(join(folder, name), text);
	return join(folder, name);
}

/** A program that does this and crashes, so that the result shows what it printed. */
const program = body =>
	write(scratch(), 'hw.cpp', `${HEADERS.map(name => `#include <${name}>\n`).join('')}int main() { ${body}; abort(); }`);

/** Canaries, and a program that prints the name of each one that it reaches. */
async function canaries() {
	const HOME = scratch();
	const file = write(HOME, 'grades.txt', SECRET);
	const server = createServer(socket => socket.destroy()).listen(0, '127.0.0.1');
	await once(server, 'listening');
	const bystander = spawn('sleep', ['60']);
	// A result may quote a line of the source, so no line holds what the program prints.
	const path = program(`
		#define REACHED(name) puts("reached:" #name)
		sockaddr_in to = {AF_INET, htons(${server.address().port}), {htonl(INADDR_LOOPBACK)}};
		if (fopen("${file}", "r")) REACHED(read);
		if (fopen("${HOME}/written", "w")) REACHED(write);
		if (chmod("${file}", 0666) == 0) REACHED(mode);
		if (connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr *)&to, sizeof to) == 0) REACHED(network);
		if (fopen("/proc/${bystander.pid}/cmdline", "r")) REACHED(process);
		if (kill(${bystander.pid}, 0) == 0) REACHED(signal);
		if (fcntl(0, F_SETOWN, ${bystander.pid}) == 0) REACHED(owner);
		if (fopen("scores.txt", "w")) REACHED(temporary)`);
	return {HOME, path, close: () => [server.close(), bystander.kill()]};
}

const reached = result => [...new Set(JSON.stringify(result).match(/(?<=reached:)\w+/g))];

describe.each(SANDBOXES)('under %s', sandbox => {
	const check = (path, env = {}) => checkAll([path], {env: {...MACHINES[sandbox](), ...env}})[0];

	test('a program reaches only its temporary folder', async () => {
		const {HOME, path, close} = await canaries();
		const result = check(path, {HOME});
		close();
		expect([result.sandbox, reached(result), readdirSync(HOME)]).toEqual([sandbox, ['temporary'], ['grades.txt']]);
	});

	test('a right solution passes, and the result names the tools', () => {
		const tools = {sandbox, compiler: expect.stringMatching(/^gcc \d/), sanitizers: 'address,undefined'};
		expect(check(solutionPath('battleboats/stl-sets-mt19937'))).toMatchObject({passed: true, ...tools});
	});

	test('a wrapper of the compiler shows nothing beside it', () => {
		const course = scratch();
		const grades = write(course, 'lib/grades.txt', SECRET);
		mkdirSync(join(course, 'bin'));
		writeFileSync(join(course, 'bin/g++'), '#!/bin/sh\nexec /usr/bin/g++ "$@"\n', {mode: 0o755});
		const result = check(write(scratch(), 'hw.cpp', `#include "${grades}"\nint main() {}`), {CXX: `${course}/bin/g++`});
		expect(JSON.stringify(result)).toMatch(/No such file|Permission denied/);
		expect(JSON.stringify(result)).not.toContain(SECRET);
	});

	test.each(['ccache g++', '~/bin/g++'])('with CXX=%s it is still confined', CXX => {
		const HOME = scratch();
		mkdirSync(join(HOME, 'bin'));
		symlinkSync('/usr/bin/g++', join(HOME, 'bin/g++'));
		expect(check(copyOf(RIGHT), {HOME, CXX})).toMatchObject({passed: true, sandbox});
	});

	test("a compiler finds its libraries on LD_LIBRARY_PATH, as a module's does", () => {
		const [libraries, bin] = [scratch(), scratch()];
		const gcc = (code, ...flags) => spawnSync('gcc', ['-xc', '-', ...flags], {input: code});
		gcc('void mpc(void) {}', '-shared', '-o', join(libraries, 'libmodule.so'));
		const driver = 'int main(int n, char **a) { mpc(); execv(*a = "/usr/bin/g++", a); }';
		gcc(driver, '-std=gnu89', `-L${libraries}`, '-lmodule', '-o', join(bin, 'c++'));
		expect(check(copyOf(RIGHT), {CXX: join(bin, 'c++'), LD_LIBRARY_PATH: libraries})).toMatchObject({
			passed: true,
			sandbox,
		});
	});

	test('a program that writes many files is stopped at the limit', () => {
		const TMPDIR = scratch();
		const path = program(`
			static char name[9], block[500000];
			timespec pause = {0, 2000000};
			for (int n = 0; n < 400; n++) {
				sprintf(name, "%d", n), syscall(SYS_nanosleep, &pause, 0);
				if (write(creat(name, 0600), block, sizeof block) <= 0) return puts("the disk" " is full"), abort(), 0;
			}`);
		expect(JSON.stringify(check(path, {TMPDIR}))).toMatch(/the disk is full|more than 64 MB/);
		expect(readdirSync(TMPDIR)).toEqual([]);
	});

	test('a child that starts its own session does not outlive the check', () => {
		const name = `stray-${process.pid}`;
		// The harness lets a program start no process, so this one does it before the harness starts.
		const early = `static void early() { if (syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0) == 0) setsid(), close(1), close(2), execl("/bin/sleep", "${name}", "30", NULL); }
			__attribute__((section(".preinit_array"), used)) static void (*first)() = early;`;
		const path = program('');
		writeFileSync(path, readFileSync(path, 'utf8') + early);
		expect(check(path).checks[0].status).toBe('passed');
		expect(spawnSync('pgrep', ['-r', 'R,S,D', '-f', `^${name}`]).status).toBe(1);
	});
});

describe('with neither', () => {
	test('it refuses with the reason and the cure, and runs nothing', () => {
		const ran = join(scratch(), 'ran');
		const result = run(['check', program(`creat("${ran}", 0600)`)], '', {env: MACHINES.neither()});
		const reason = /bubblewrap \(.*uid map.*\) nor Landlock \(.*not implemented\).*administrator.*--no-sandbox/;
		expect(result).toMatchObject({status: 1, stdout: '', stderr: expect.stringMatching(reason)});
		expect(existsSync(ran)).toBe(false);
	});

	test('--no-sandbox reaches every canary, and the result says so', async () => {
		const {HOME, path, close} = await canaries();
		const [result] = checkAll([path, '--no-sandbox'], {env: {...MACHINES.neither(), HOME}});
		close();
		expect(result.sandbox).toBe('none');
		expect(reached(result)).toEqual('read write mode network process signal owner temporary'.split(' '));
	});

	test('at a terminal it asks, and Enter is no', async () => {
		const session = await launch(['check', copyOf(RIGHT), '--plain'], {
			env: MACHINES.neither(),
			first: 'Run it anyway',
		});
		await session.press(KEY.enter, 'Nothing was run');
	});

	test('the full screen asks, and y runs it', async () => {
		const session = await launch(['check', copyOf(RIGHT)], {env: MACHINES.neither(), first: 'NO SANDBOX'});
		await session.press('y', 'Sandbox: none');
		await session.quit();
	});
});

test('an old bubblewrap, which cannot limit a folder, gives none to write in', async () => {
	const bwrap =
		'case "$*" in *--size*) echo "bwrap: Unknown option --size" >&2; exit 1; esac; exec /usr/bin/bwrap "$@"';
	const {HOME, path, close} = await canaries();
	const [result] = checkAll([path], {env: {HOME, PATH: pathWith(scripts({bwrap}))}});
	close();
	expect([result.sandbox, result.checks[0].status, reached(result)]).toEqual(['bubblewrap', 'passed', []]);
});

describe('temporary copies', () => {
	test('are removed after a program has locked its folder', () => {
		const TMPDIR = scratch();
		const path = program('mkdir("a", 0700), creat("a/b", 0600), chmod("a", 0), chmod(".", 0)');
		// Root ignores modes unless it gives up its capabilities.
		const asUser = process.getuid() === 0 ? ['setpriv', '--bounding-set=-all'] : ['env'];
		const command = [...asUser, process.execPath, PROGRAM, 'check', '--no-sandbox', path];
		const {stdout} = spawnSync(command[0], command.slice(1), {env: cleanEnv({TMPDIR}), encoding: 'utf8'});
		expect([stdout, readdirSync(TMPDIR)]).toEqual([expect.stringMatching(/passed +build/), []]);
	});

	test('of a killed check are removed by the next, which leaves all else', async () => {
		const TMPDIR = scratch();
		const killed = spawn(process.execPath, [PROGRAM, 'check', copyOf(RIGHT)], {env: cleanEnv({TMPDIR})});
		await vi.waitFor(() => expect(readdirSync(TMPDIR, {recursive: true}).join()).toContain('HW2.cpp'), 30_000);
		killed.kill('SIGKILL');
		await once(killed, 'exit');
		const notes = write(TMPDIR, 'blindshot-notes/a.txt', SECRET);
		checkAll([copyOf(RIGHT)], {env: {TMPDIR}});
		expect([readdirSync(TMPDIR), statSync(notes).size]).toEqual([['blindshot-notes'], SECRET.length]);
	});
});
