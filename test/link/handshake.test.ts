import {hostname} from 'node:os';
import {afterEach, beforeEach, describe, expect, test, vi} from 'vitest';
import {parseCode, parseListen} from '../../source/link/code.js';
import {StandInNetwork} from './network.js';
import {Program, pass} from './program.js';
import {ANNS, BENS, begun, hosted, NONCE, proofOf, Script, TOKEN} from './script.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const WRONG = 'fern-fern-fern-fern-reef';

/** Two programs whose fleets are placed. */
async function met() {
	const table = await hosted();
	const ben = new Program(table.network, 'Ben').join(table.code);
	pass();
	table.ann.game.play({kind: 'place', boats: ANNS});
	ben.game.play({kind: 'place', boats: BENS});
	pass();
	return {...table, ben};
}

describe('strangers', () => {
	test('a wrong code learns nothing, waits a second, and gets one guess', async () => {
		const {ann, call, code} = await hosted();
		const guesser = call().knock(WRONG);
		pass(900);
		expect(guesser.heard).toHaveLength(1);
		pass(100);
		expect(guesser.heard).toEqual([{blindshot: 1, nonce: expect.any(String)}, {refused: 'code'}]);
		expect(guesser.isClosed).toBe(true);

		const twice = call().knock(WRONG).knock(code.words);
		pass(2000);
		expect(twice).toMatchObject({heard: {length: 1}, isClosed: true});
		expect(ann.saved).toBeUndefined();
	});

	test('for a minute after a wrong code the right one waits as long, so silence tells nothing', async () => {
		const {call, code} = await hosted();
		call().knock(WRONG);
		const right = call().knock(code.words);
		pass(900);
		expect(right.heard).toHaveLength(1);
		pass(100);
		expect(right.heard[1].proof).toBe(proofOf(code.words, 'host', right.heard[0].nonce, NONCE));
		pass(60_000);
		expect(call().knock(code.words).heard).toHaveLength(2);
	});

	test('a knock that was overheard does not work again', async () => {
		const {call, ben} = await begun();
		const copier = call().say(`${ben.socket.written.split('\n')[0]}\n`);
		pass(1000);
		expect(copier.heard[1]).toEqual({refused: 'code'});
	});

	test('only the first guest holds the seat, also after a drop and a restart', async () => {
		const {network, ann, ben, code} = await met();
		const tryThird = () => {
			const third = new Program(network, 'Cy').join(code);
			pass();
			expect(third.session.problem).toBe('That game is already full: someone else has joined it.');
			expect(third.saved).toBeUndefined();
		};
		tryThird();
		ben.session.close();
		tryThird();
		ann.session.close();
		await ann.resume();
		tryThird();
		await ben.resume();
		pass();
		expect([ann.words, ben.words]).toEqual(['Your turn', 'Waiting for Ann']);
	});

	test('of two guests who knock at once, one is seated and the other is told', async () => {
		const {network, ann, code} = await hosted();
		const guests = ['Ben', 'Cy'].map(name => new Program(network, name).join(code));
		pass(1000);
		expect(ann.game.snapshot.peerName).toBe('Ben');
		expect(guests.map(({session}) => session.problem)).toEqual([undefined, expect.stringContaining('already full')]);
	});

	test('idle connections, garbage and floods neither end the game nor keep the guest out', async () => {
		const {network, ann, ben, code} = await met();
		const knock = JSON.stringify({blindshot: 1, nonce: NONCE, proof: NONCE + NONCE, seat: NONCE + NONCE});
		const noises = [
			'',
			'\n\n',
			'GET / HTTP/1.1\r\n',
			'\0'.repeat(9000),
			'{"n":2,"move":{"resign":true}}\n',
			`${knock}\n`,
		];
		const flood = () => {
			for (let count = 0; count < 60; count++) network.connect(undefined, code.port).write(noises[count % 6]);
		};
		for (let ms = 0; ms < 5; ms++, pass(1)) flood();
		expect(ann.words).toBe('Your turn');

		ben.session.close();
		ann.game.play({kind: 'shot', x: 3, y: 3});
		await ben.resume();
		for (let ms = 0; ms < 1200; ms += 100, pass(100)) flood();
		expect([ann.words, ben.words]).toEqual(['Waiting for Ben', 'Your turn']);
		const heldByHost = () =>
			[...network.connections].filter(
				end => end.written.includes('"blindshot":1,"nonce"') && !end.written.includes('"seat"'),
			);
		expect(heldByHost().length).toBeLessThanOrEqual(129);
		pass(10_000);
		expect(heldByHost()).toHaveLength(1);
	});

	test('a host that has left seats nobody', async () => {
		const {ann, call, code} = await hosted();
		const late = call().knock(code.words);
		ann.session.close();
		expect(late.sit().isClosed).toBe(true);
		expect(ann.saved).toBeUndefined();
	});
});

describe('drops', () => {
	test('a silent peer is noticed within half a minute on both sides, and a thinking one is not', async () => {
		const {network, ann, ben} = await met();
		pass(600_000);
		expect([ann.words, ben.words]).toEqual(['Your turn', 'Waiting for Ann']);
		network.ports.clear();
		network.cut(() => false);
		pass(30_000);
		expect(ann.words).toBe('Your turn. Ben has dropped. They can return with blindshot resume.');
		expect(ben.words).toMatch(/^Ann has dropped/);
	});

	test('a port that has gone gives a new code for the same game, which a later resume shows too', async () => {
		const {network, ann, ben, code} = await met();
		ben.session.close();
		ann.game.play({kind: 'shot', x: 3, y: 3});
		ann.session.close();
		await new Program(network, 'Cy').host({}, {port: code.port});
		const moved = await ann.resume();
		expect(moved).toEqual({words: code.words, port: code.port + 1});
		const command = `blindshot join ${moved.port}-${code.words}`;
		expect(ann.words).toBe(`The old port has gone. Ben must run: ${command}`);
		ann.session.close();
		await ann.resume();
		expect(ann.words).toContain(command);

		await ben.resume();
		pass(5000);
		expect(ben.words).toBe('Ann has dropped. Wait for them, or join again if they get a new code.');
		ben.session.close();
		await ben.resume(moved);
		pass();
		expect(ann.view.enemy.shots).toEqual([{x: 3, y: 3, result: 'hit'}]);
		expect(ben.saved.link.port).toBe(moved.port);
	});

	test('a guest left running in a dead login gives way to its resumed self', async () => {
		const {ann, ben} = await met();
		const stale = ben.session;
		await ben.resume();
		pass(5000);
		expect(stale.problem).toBe('This game has been resumed in another terminal.');
		expect([ann.session.status, ben.session.status]).toEqual(['connected', 'connected']);
	});

	test.each([
		['has played a turn', true],
		['has not moved', false],
	])('a guest that wakes up gives way to its resumed self, which %s', async (_name, hasPlayed) => {
		const {network, ann, ben, code} = await met();
		// The stale program is cut off, and its calls go nowhere until it wakes.
		const connect = vi.spyOn(network, 'connect');
		const live = Object.assign(new Program(network, 'Ben'), {saved: ben.saved});
		network.cut();
		await live.resume(code);
		connect.mockImplementation(() => new StandInNetwork().connect(undefined, code.port));
		pass(22_000);
		for (const side of hasPlayed ? [ann, live] : []) {
			side.game.play({kind: 'shot', x: 8, y: 8});
			pass();
		}
		connect.mockRestore();
		pass(5000);
		expect([ann, live, ben].map(side => side.session.status)).toEqual(['connected', 'connected', 'failed']);
	});

	test('an old save is refused, and no shot is taken back', async () => {
		const {ann, ben} = await met();
		const old = ann.saved;
		ann.game.play({kind: 'shot', x: 3, y: 3});
		pass();
		ann.session.close();
		ann.saved = old;
		await ann.resume();
		pass(2000);
		expect(ann.words).toContain('The other side has moves that this saved game lacks');
		expect(ben.view.home.turns).toBe(1);
	});

	test('the bell marks a turn after a long wait, and not after a short one', async () => {
		const {ann, ben} = await met();
		ben.session.onBell = vi.fn();
		for (const [wait, rings] of [
			[9000, 0],
			[10_000, 1],
			[100, 1],
		]) {
			pass(wait);
			ann.game.play({kind: 'shot', x: 8, y: 8});
			pass();
			expect(ben.session.onBell).toHaveBeenCalledTimes(rings);
			ben.game.play({kind: 'shot', x: 8, y: 8});
			pass();
		}
	});
});

describe('what a guest is told', () => {
	const greeting = {blindshot: 1, nonce: NONCE};
	const offering = changes => host => {
		const proof = proofOf(WRONG, 'host', NONCE, host.say(greeting).heard[0].nonce);
		host.say({
			proof,
			offer: {id: TOKEN, game: 'battleboats', terms: {fleet: [2]}, hostStarts: true, have: 0, ...changes},
		});
	};
	const UNKNOWN = "The host's game has rules that this Blindshot does not know. Upgrade it.";
	const STRANGER = "What listens on port 7 is not this game's host.";

	test.each([
		['a wrong code', host => host.say(greeting).say({refused: 'code'}), 'The host does not know that code.'],
		['a newer protocol', host => host.say({blindshot: 2}), 'version 2, and this program version 1. Upgrade this'],
		['an older protocol', host => host.say({blindshot: 0}), "Upgrade the host's Blindshot."],
		['another service', host => host.say('SSH-2.0-\x1b[2J\r\n'), STRANGER],
		['a host that lacks the code', offering({}), STRANGER, 'reef-reef-reef-reef-reef'],
		['silence', () => pass(15_000), 'No game answered on port 7 of this machine.'],
		['an unknown game', offering({game: '\x1b[2J'}), UNKNOWN],
		['an unknown rule', offering({terms: {fleet: [2], mines: 3}}), UNKNOWN],
		['a fleet that cannot be placed', offering({terms: {fleet: [11]}}), UNKNOWN],
	])('%s', async (_name, act, problem, words = WRONG) => {
		const network = new StandInNetwork();
		let host: Script;
		await network.listen(undefined, 7, socket => {
			host = new Script(socket);
		});
		const ben = new Program(network, 'Ben').join({words, port: 7});
		act(host);
		expect(ben.session).toMatchObject({status: 'failed', problem: expect.stringContaining(problem)});
		expect(ben.saved).toBeUndefined();
		expect(host.text).not.toMatch(new RegExp(`${words}|Ben|token`));
	});

	test('nobody listening', () => {
		const ben = new Program(new StandInNetwork(), 'Ben').join({words: WRONG, port: 7, address: 'lab3'});
		pass();
		expect(ben.session.problem).toBe('Nobody is listening on port 7 of lab3. Check that the host is still waiting.');
	});

	test.each([
		[WRONG, 'it begins with a number'],
		[`65536-${WRONG}`, 'it begins with a number'],
		['7-fern-fern', 'it has 5 words, not 2'],
		['7-fern-fren-fern-fern-reef', '"fren" is not one of its words'],
		[`7-${WRONG}@`, "a machine's name follows the @"],
	])('the mistyped code %s', (text, why) => {
		expect(parseCode(text).message).toContain(`The code is mistyped: ${why}`);
	});
});

test('a code may be pasted whole, or typed as it was heard', () => {
	expect(parseCode(` blindshot join 7-${WRONG}@Lab3 `)).toEqual({port: 7, words: WRONG, address: 'lab3'});
	expect(parseCode('7 Fern fern  fern–fern REEF')).toEqual({port: 7, words: WRONG});
});

test.each([
	'CODE.',
	'`CODE`',
	'“CODE”.',
	'‘CODE’',
	'"CODE",',
	'(CODE)',
	'$ blindshot join CODE',
	'Run `blindshot join CODE`!',
])('a code may be pasted as %s', text => {
	expect(parseCode(text.replace('CODE', `7-${WRONG}`))).toEqual({port: 7, words: WRONG});
	expect(parseCode(text.replace('CODE', `7, ${WRONG.replaceAll('-', ', ')} @lab3`))).toEqual({
		port: 7,
		words: WRONG,
		address: 'lab3',
	});
});

test('an IPv6 address may be in brackets, and its zone keeps its capitals', () => {
	const addresses = ['[::1]', 'FE80::1%enP2s0', '[fe80::1%WLAN].'].map(text => parseCode(`7-${WRONG}@${text}`).address);
	expect(addresses).toEqual(['::1', 'fe80::1%enP2s0', 'fe80::1%WLAN']);
});

test('--listen takes an address, with or without a port', () => {
	expect(['lab3', '0.0.0.0:4040', '::', '[::1]:4040'].map(parseListen)).toEqual([
		{address: 'lab3', port: 0},
		{address: '0.0.0.0', port: 4040},
		{address: '::', port: 0},
		{address: '::1', port: 4040},
	]);
	for (const text of ['', ':4040', 'lab3:65536', 'lab 3', '4040'])
		expect(parseListen(text).message).toContain('is not ADDRESS');
});

test("a host on every address puts its machine's name in the code", async () => {
	const code = await new Program(new StandInNetwork(), 'Ann').host({}, {address: '0.0.0.0', port: 0});
	expect(code.address).toBe(hostname().toLowerCase());
});
