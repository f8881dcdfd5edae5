import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {positionOf} from '../../source/engine/position.js';
import {pass} from './program.js';
import {ANNS, BENS, begun, boat, hashOf, hosted, SALT, TOKEN} from './script.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const MISS = {answers: [{result: 'miss'}]};

/** Ann shoots at 3 3 and two empty cells, and is told `first` and two misses. Ben sinks her fleet meanwhile. */
function sinkAnn({ann, ben}, first = {answers: [{result: 'hit'}]}) {
	for (const [turn, [x, y]] of [
		[0, 0],
		[1, 0],
		[5, 5],
	].entries()) {
		ann.game.play({kind: 'shot', x: 3 - turn, y: 3});
		ben.move(turn === 0 ? first : MISS, {x, y});
	}
}

/** The saved game, opened again, must come to the same end. */
function expectEnd(ann, outcome, words) {
	expect(ann.words).toBe(words);
	expect(positionOf(ann.saved)).toMatchObject({isOver: true, view: {outcome}});
}

test('an honest script wins, and is sent the messages of version 1', async () => {
	const {ann, ben} = await begun();
	sinkAnn({ann, ben});
	ben.move({reveal: BENS, salt: SALT}, {done: true});
	expectEnd(ann, 'lost', 'Ben sank your fleet in 3 turns. You lost.');
	const {salt} = ann.saved.layout;
	expect(ben.heard.slice(2)).toEqual(
		[
			{name: 'Ann'},
			{commit: hashOf(ANNS, salt)},
			{x: 3, y: 3},
			{answers: [{result: 'hit'}]},
			{x: 2, y: 3},
			{answers: [{result: 'sunk', boat: ANNS[0]}]},
			{x: 1, y: 3},
			{answers: [{result: 'sunk', boat: ANNS[1]}]},
			{reveal: ANNS, salt},
			{done: true},
		].map((move, n) => ({n, move})),
	);
});

test('a hit called a miss', async () => {
	const {ann, ben} = await begun();
	sinkAnn({ann, ben}, MISS);
	ben.move({reveal: BENS, salt: SALT});
	expectEnd(ann, 'won', 'Ben cheated: they said miss for a hit at 3 3. You won.');
});

test('a lie is found out also when it has made the honest side resign', async () => {
	const {ann, ben} = await begun();
	ann.game.play({kind: 'shot', x: 9, y: 9});
	ben.move(MISS);
	ann.game.play({kind: 'resign'});
	ben.move({reveal: BENS, salt: SALT});
	expectEnd(ann, 'won', 'You resigned. Ben cheated: they said miss for a sinking at 9 9. You won.');
});

test('a boat moved to fit the answers', async () => {
	const {ann, ben} = await begun();
	sinkAnn({ann, ben}, MISS);
	ben.move({reveal: [boat(7, 3, 2, 'v'), BENS[1]], salt: SALT});
	expectEnd(ann, 'won', 'Ben cheated: they moved a boat after the game began. You won.');
});

test.each([
	['overlaps', [boat(7, 7, 2), boat(7, 7, 1)]],
	['is off the board', [boat(9, 7, 2), boat(0, 9, 1)]],
	['lacks a boat', [boat(7, 7, 2)]],
	['has a shorter boat', [boat(7, 7, 1), boat(0, 9, 1)]],
	['has an endless boat', [boat(7, 7, 2 ** 50), boat(0, 9, 1)]],
	['is empty', []],
])('a fleet that %s', async (_name, bens) => {
	const {ann, ben} = await begun({bens});
	sinkAnn({ann, ben}, MISS);
	ben.move({reveal: bens, salt: SALT});
	expectEnd(ann, 'won', 'Ben cheated: their fleet breaks the rules. You won.');
});

test.each([
	['a shot before the first is theirs', false, [{x: 0, y: 0}]],
	['a shot in place of an answer', true, [{x: 0, y: 0}]],
	['a second shot', true, [MISS, {x: 8, y: 8}, {x: 0, y: 0}]],
	['an answer to no shot', false, [MISS]],
	['a second hash', false, [{commit: hashOf([])}]],
	['a second name', false, [{name: 'Cy'}]],
	['a fleet revealed early', false, [{reveal: BENS, salt: SALT}]],
	["a move in the player's name", false, [{seat: 0, x: 0, y: 0}]],
	['an early farewell', false, [{done: true}]],
])('out of turn: %s', async (_name, hasShot, moves) => {
	const {ann, ben} = await begun();
	if (hasShot) ann.game.play({kind: 'shot', x: 8, y: 8});
	ben.move(...moves);
	expectEnd(ann, 'won', 'Ben cheated: they moved out of turn. You won.');
	expect(ben.text).not.toMatch(/hit|reveal/);
});

test('a refusal to reveal is named within half a minute, and is no loss', async () => {
	const {ann, ben} = await begun();
	sinkAnn({ann, ben});
	pass(15_000);
	ben.say('\n');
	expect(ann.words).toBe('Waiting for Ben to reveal.');
	pass(15_000);
	expectEnd(ann, 'drawn', 'Ben did not reveal their fleet, so their answers cannot be checked. It is a draw.');
});

test('a side that resigns and does not reveal has still lost', async () => {
	const {ann, ben} = await begun();
	ben.move({resign: true});
	ann.game.play({kind: 'stop', reason: 'silent'});
	expectEnd(ann, 'won', 'Ben resigned. Ben did not reveal their fleet, so their answers cannot be checked. You won.');
});

test('a side that drops before revealing is waited for, until the player stops', async () => {
	const {ann, ben} = await begun();
	ann.game.play({kind: 'resign'});
	ben.socket.destroy();
	pass(600_000);
	expect(ann.words).toContain('Ben has dropped');
	ann.session.stopWaiting();
	expectEnd(
		ann,
		'drawn',
		'You resigned. Ben did not reveal their fleet, so their answers cannot be checked. It is a draw.',
	);
});

test('a game whose friend has left ends in one step, with no resignation', async () => {
	const {ann, ben, call} = await begun();
	expect(ann.session.canStopWaiting).toBe(false);
	ben.socket.destroy();
	pass();
	expect(ann.session.canStopWaiting).toBe(true);
	ann.session.stopWaiting();
	expectEnd(ann, 'drawn', 'Ben left before the end. It is a draw.');
	expect(call().isClosed).toBe(true);
});

test.each([
	['ends', ben => ben.socket.destroy(), 5],
	['says no more', () => {}, 1000],
])('the result needs no confirmation from a program that reveals truly and %s', async (_name, act, ms) => {
	const {ann, ben} = await begun();
	sinkAnn({ann, ben});
	act(ben.move({reveal: BENS, salt: SALT}));
	pass(ms);
	expectEnd(ann, 'lost', 'Ben sank your fleet in 3 turns. You lost.');
});

test('a loser who drops before seeing the fleet is sent it on returning, however late', async () => {
	const {ann, ben, call, code} = await begun();
	ben.move({resign: true}, {reveal: BENS, salt: SALT}).socket.destroy();
	pass(600_000);
	const back = call().knock(code.words).sit(TOKEN, 2);
	expect(back.moves).toEqual([{reveal: ANNS, salt: ann.saved.layout.salt}, {done: true}]);
	back.say({n: 4, move: {done: true}});
	expectEnd(ann, 'won', 'Ben resigned. You won.');
});

test.each([
	['one shot', {x: 0, y: 0}],
	['too many', {shots: [0, 1, 2].map(x => ({x, y: 0}))}],
	['one cell twice', {shots: [0, 0].map(x => ({x, y: 0}))}],
])('a salvo of %s', async (_name, move) => {
	const {ann, ben} = await begun({choices: {fleet: '2 1', salvo: true}});
	ann.game.play({kind: 'salvo', shots: [7, 8].map(x => ({x, y: 0}))});
	ben.move({answers: [...MISS.answers, ...MISS.answers]}, move);
	expectEnd(ann, 'won', 'Ben cheated: they sent a move that the rules forbid. You won.');
});

test('boats that touch, where the rules keep them apart', async () => {
	const bens = [boat(7, 7, 2), boat(6, 6, 1)];
	const {ann, ben} = await begun({bens, choices: {fleet: '2 1', apart: true}});
	ben.move({resign: true}, {reveal: bens, salt: SALT});
	expectEnd(ann, 'won', 'Ben resigned. Ben cheated: their fleet breaks the rules. You won.');
});

const UNREADABLE = 'sent a line that is too long or is not JSON';
const MALFORMED = 'sent a message that is not in the protocol';
const IMPOSSIBLE = 'cheated: they gave an answer that cannot be true';

test.each([
	['text', 'hello\n', UNREADABLE],
	['null', 'null\n', MALFORMED],
	['a line over 4 KiB', `${JSON.stringify({n: 2, move: MISS, pad: 'x'.repeat(4096)})}\n`, UNREADABLE],
	['a line with no end', 'x'.repeat(5000), UNREADABLE],
	['a number skipped', {n: 3, move: MISS}, 'sent a move out of order'],
	['a move nested as deep as a line allows', `{"n":2,"move":${'['.repeat(2030)}${']'.repeat(2030)}}\n`, MALFORMED],
	['no move', {n: 2, move: null}, MALFORMED],
	['half a cell', {n: 2, move: {x: 0.5, y: 0}}, MALFORMED],
	['an unknown result', {n: 2, move: {answers: [{result: '\x1b[2J'}]}}, MALFORMED],
	['two answers to one shot', {n: 2, move: {answers: [{result: 'miss'}, {result: 'miss'}]}}, IMPOSSIBLE],
	['a sinking with no boat', {n: 2, move: {answers: [{result: 'sunk'}]}}, IMPOSSIBLE],
	['a wreck that is not in the fleet', {n: 2, move: {answers: [{result: 'sunk', boat: boat(3, 3, 5)}]}}, IMPOSSIBLE],
])('a message of the wrong shape or size: %s', async (_name, message, why) => {
	const {ann, ben} = await begun();
	ann.game.play({kind: 'shot', x: 3, y: 3});
	ben.say(message);
	expectEnd(ann, 'won', `Ben ${why}. You won.`);
});

test('a move that comes twice is played once', async () => {
	const {ann, ben} = await begun();
	ann.game.play({kind: 'shot', x: 8, y: 8});
	ben.move(MISS, {x: 0, y: 0}).say({n: 3, move: {x: 1, y: 0}});
	expect(ann.view.home.shots).toEqual([{x: 0, y: 0, result: 'hit'}]);
	expect(ann.words).toBe('Your turn');
});

test.each(['\x1b]0;x\x07', 'Ben\r\nYou lost', '\x9b2J', '\u202eneB', 'B'.repeat(65), ' '])(
	'the name %j gets a stand-in',
	async name => {
		const {ann, call, code} = await hosted();
		call().knock(code.words).sit().move({name});
		expect(ann.game.isOver).toBe(false);
		expect(ann.saved.moves).toEqual([
			{kind: 'name', name: 'Ann'},
			{seat: 1, kind: 'name', name: 'Your friend'},
		]);
	},
);

test('before the end, two fleets that give the same answers send the same bytes, hash and nonces aside', async () => {
	const sent = [];
	for (const anns of [
		[boat(0, 0, 3), boat(5, 5, 1), boat(8, 0, 2)],
		[boat(0, 0, 3, 'v'), boat(5, 5, 1), boat(2, 7, 2, 'v')],
	]) {
		const {ann, ben} = await begun({anns, choices: {fleet: '3 1 2'}});
		ann.game.setDebug(true);
		for (const cell of [0, 4, 5, 9].map(x => ({x, y: x}))) {
			ann.game.play({kind: 'shot', ...cell});
			ben.move(MISS, cell);
		}
		expect(ann.view.home.latest.map(shot => shot.result)).toEqual(['hit', 'miss', 'sunk', 'miss']);
		expect(ben.moves).toHaveLength(10);
		expect(ben.text).not.toContain(ann.saved.layout.salt);
		sent.push(ben.text.replace(/("(?:nonce|proof|id|commit)":")([0-9a-f]+)/g, (_, key, hex) => key + hex.length));
	}
	expect(sent[0]).toBe(sent[1]);
});

test('one fleet has another hash in each game', async () => {
	const [first, second] = [await begun(), await begun()];
	expect(first.ben.moves[1].commit).not.toBe(second.ben.moves[1].commit);
});
