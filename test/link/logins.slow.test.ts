import dns from 'node:dns';
import {once} from 'node:events';
import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {connect, createServer, getDefaultAutoSelectFamily, setDefaultAutoSelectFamily} from 'node:net';
import {join} from 'node:path';
import {expect, onTestFinished, test, vi} from 'vitest';
import {TCP} from '../../source/link/network.js';
import {GAMES, LinkedPlayer, leave, startGame} from '../release/link.js';
import {asVersion2, readRecord} from '../support/deal.js';
import {fixture, fixturePath, home} from '../support/home.js';
import {PROGRAM, run, scratch} from '../support/program.js';
import {KEY, launch} from '../support/terminal.js';

const CODE = /join\s+(\d+)(-[a-z-]+(?:@[\d.]+)?)/;
const WIDE = {columns: 120, rows: 30};

async function codeOn(session) {
	const [, port, rest] = CODE.exec(await session.see(CODE));
	return {port: Number(port), code: port + rest};
}

async function kill(session) {
	session.pty.kill('SIGKILL');
	await session.exited;
}

const everyFile = ({paths}) => ['unfinished', 'finished', 'seen'].flatMap(paths);

test('a full screen and plain mode play through kills of both and a lost port, to scores and a replay', async () => {
	const [anns, bens] = [home(), home()];
	const exported = join(scratch(), 'game.json');
	const screen = args => launch(`${args} --look text --no-motion`, {env: anns.env, ...WIDE});
	const plain = args => launch(`${args} --plain --record ${exported}`, {env: bens.env, first: /\S/, rows: 80});
	let ann = await screen('host --fleet 2 --name Ann');
	const first = await codeOn(ann);
	let ben = await plain(`join ${first.code} --name Ben`);
	await ann.see('against Ben');
	await ann.press('jjjl\r\r', 'Waiting for Ben to get ready.');
	await ben.press('7 6 v\r', 'Waiting for Ann');
	await ben.press('0 0\r', 'It is not your move. You can type resign or quit.');
	await ann.see('Your turn');
	await ann.press('7 6\r', /Waiting +Target.*hit +at 7 6/s);
	await ann.press('tmd', /DEBUG.*2( at 1 3→| +1 3 +right)/s);
	expect(ann.screen).not.toMatch(/Hint|Chance|7 6 down/);
	await ben.see(/Ann shoots at 7 6: hit\nYour turn.*\(x y\):/s);

	await kill(ann);
	await ben.see(/Ann has dropped.*\(x y\):/s);
	await ben.press('9 9\r', /9 9\nAnn has dropped/);
	await kill(ben);
	const [annSaved, benSaved] = [anns, bens].map(({records}) => records('unfinished')[0]);
	const fleets = [anns, bens].map(one =>
		everyFile(one).flatMap(path => readFileSync(path, 'utf8').match(/{[^{]*"length.*?}/g)),
	);
	expect(fleets).toEqual([['{"x":1,"y":3,"length":2,"vertical":false}'], ['{"x":7,"y":6,"length":2,"vertical":true}']]);
	expect(JSON.stringify(annSaved)).not.toContain(benSaved.layout.salt);
	expect(JSON.stringify(benSaved)).not.toContain(annSaved.layout.salt);
	const {id, words, token} = benSaved.link;
	expect(readFileSync(exported, 'utf8')).not.toMatch(new RegExp(`link|${id}|${words}|${token}`));
	expect(JSON.parse(readFileSync(exported, 'utf8')).moves).toEqual(benSaved.moves);

	const squatter = createServer(socket => socket.destroy());
	await new Promise(resolve => squatter.listen(first.port, '127.0.0.1', resolve));
	onTestFinished(() => void squatter.close());
	ann = await screen('resume');
	const second = await codeOn(ann);
	expect(second.port).not.toBe(first.port);
	ben = await plain(`join ${second.code}`);
	await ann.see(/^(?=.*Ben +miss at 9 9).*Your turn/s);
	await ann.press('7 7\r', 'You won');
	await ben.see('Ann sank your fleet in 2 turns. You lost.');

	await ann.press('a', 'Waiting for Ben to agree to a rematch.');
	await ben.see(/Ann wants a rematch.\n.*\(Y\/N\):/);
	await ben.press('y\r', 'Place your boat');
	await ben.press('r\r', 'Waiting for Ann to get ready.');
	await ann.see('PLACE YOUR FLEET');
	await ann.press('a\r', /Waiting +Target/);
	await ben.see(/get ready.\nYour turn/);
	await ann.press('xy', /You resigned.*lost/s);
	await ben.see('Ann resigned. You won.');
	ben.send('n\r');
	expect(await ben.exited).toMatchObject({status: 0});
	await ann.see('has left.');
	expect(await ann.quit()).toMatchObject({status: 0});

	const scores = JSON.parse(run('scores --json', '', bens).stdout).battleboats;
	expect(scores.find(({rival}) => rival === 'Ann')).toMatchObject({mode: 'remote', wins: 1, losses: 1});
	expect([anns, bens].flatMap(({paths}) => paths('unfinished'))).toEqual([]);
	expect(run(['replay', exported]).stdout).toContain('resigned. You won.');
}, 60_000);

test('a question ends with its game, and a rematch agreed behind the help screen is kept', async () => {
	const ann = await launch('host --fleet 1 --listen 127.0.0.1 --no-motion', WIDE);
	const ben = await launch(`join ${(await codeOn(ann)).code} --no-motion`, WIDE);
	expect(ann.raw).toContain('their own login');
	for (const side of [ann, ben]) await side.see('PLACE YOUR FLEET');
	for (const side of [ann, ben]) side.send('\r\r');
	await ben.see(/Waiting +Target/);
	await ben.press('x', 'Resign this game?');
	await ann.see('Your turn');
	await ann.press('\r', 'You won');
	expect(await ben.see(/You lost.*rematch/s)).not.toContain('y yes');

	await ann.press('n', /HOST A GAME.*enter host/s);
	await ann.press(KEY.escape, 'You won');
	await ann.press('a?', 'Keys that aim');
	await ben.press('a', 'PLACE YOUR FLEET');
	await ann.press(KEY.escape, 'PLACE YOUR FLEET');
	for (const side of [ann, ben]) side.send('\r\r');
	await ben.see('Your turn');
});

test('Resume shows a win that came while the menu was open, and no screen says "by link"', async () => {
	const ann = await launch('host --fleet 1 --no-motion', WIDE);
	const ben = await launch(`join ${(await codeOn(ann)).code} --no-motion`, WIDE);
	for (const side of [ann, ben]) await side.see('PLACE YOUR FLEET');
	for (const side of [ann, ben]) side.send('\r\r');
	expect(await ann.see(/Your turn.*quit/s)).not.toContain('debug');
	await ann.press(KEY.escape, /Resume +Battleboats with a friend/);
	await ben.see('Target');
	await ben.press('xy', /You resigned|You los[et]/);
	await ann.see(/Resume.*won/);
	await ann.press('\r', /resigned.*You won/s);
	expect(ann.raw + ben.raw).not.toMatch(/by link/i);
});

test('the menu hosts and joins, and a mistyped code can be mended', async () => {
	const choose = async label => {
		const session = await launch('--look text', WIDE);
		await session.select('A friend');
		await session.press('\r', 'One keyboard');
		await session.select(label);
		return session;
	};
	const [ann, ben] = await Promise.all([choose('Host'), choose('Join')]);
	await ann.press('\r', 'HOST A GAME');
	ann.send('\r');
	const {code} = await codeOn(ann);
	await ben.press('\r', 'JOIN A GAME');
	await ben.press(`${code}x\r`, 'The code is mistyped');
	await ben.press('\x7f\r', 'PLACE YOUR FLEET');
	await ann.see('PLACE YOUR FLEET');
});

test('a host is on 127.0.0.1 alone, unless --listen puts another address in its code', async () => {
	const {port, code} = await codeOn(await launch('host --plain', {first: 'join'}));
	expect(code).not.toContain('@');
	const error = await new Promise(resolve => connect(port, '127.0.0.2').on('error', resolve).on('connect', resolve));
	expect(error).toMatchObject({code: 'ECONNREFUSED'});
	expect(run(`host --listen 127.0.0.1:${port}`)).toMatchObject({
		status: 1,
		stderr: expect.stringContaining('the port is in use'),
	});

	const far = await codeOn(await launch('host --plain --listen 127.0.0.2', {first: 'join'}));
	expect(far.code).toMatch(/@127\.0\.0\.2$/);
	await launch(`join ${far.code} --plain`, {first: 'Place your boat'});
});

test('a guest who cannot get in is told why in the shell', async () => {
	const host = await launch('host --plain', {first: 'join'});
	const {port, code} = await codeOn(host);
	const expectTold = (args, status, words) =>
		expect(run(args)).toMatchObject({status, stderr: expect.stringContaining(words)});
	expectTold(`join ${code}x`, 2, 'The code is mistyped');
	expectTold(`join ${code}`, 1, 'The game is saved, for blindshot resume.');
	expectTold(`join ${code}`, 1, 'already full');
	expectTold(`join ${port}-fern-fern-fern-fern-reef`, 1, 'does not know that code');
	await kill(host);
	expectTold(`join ${code}`, 1, `Nobody is listening on port ${port}`);
});

test('c copies the join command, which wraps only between words', async () => {
	const host = await launch('host --listen localhost', {columns: 40, rows: 14, first: '@localhost'});
	const {screen} = host;
	await host.press('c', 'Copied');
	const copied = atob(/\]52;c;([^\x07]*)/.exec(host.raw)[1]);
	expect(copied).toMatch(/^blindshot join \d+(-[a-z]+){5}@localhost$/);
	expect(screen.split(/\W+/)).toEqual(expect.arrayContaining(copied.split(/\W+/)));
});

test('a guest says that it is calling before the host answers', async () => {
	const mute = await TCP.listen(undefined, 0, socket => socket.on('error', () => {}));
	onTestFinished(mute.close);
	await launch(`join ${mute.port}-fern-fern-fern-fern-reef`, {first: 'Calling the host'});
});

test('each address of a name is tried, even where that is not the default', async () => {
	const host = await TCP.listen(undefined, 0, socket => socket.destroy());
	onTestFinished(host.close);
	const wasDefault = getDefaultAutoSelectFamily();
	setDefaultAutoSelectFamily(false);
	const addresses = [
		{address: '::1', family: 6},
		{address: '127.0.0.1', family: 4},
	];
	const lookup = vi
		.spyOn(dns, 'lookup')
		.mockImplementation((_name, {all}, done) => (all ? done(null, addresses) : done(null, '::1', 6)));
	onTestFinished(() => {
		lookup.mockRestore();
		setDefaultAutoSelectFamily(wasDefault);
	});
	await once(TCP.connect('localhost', host.port), 'connect');
});

async function plainGame() {
	const players = ['Ann', 'Ben'].map(name => new LinkedPlayer(name, PROGRAM, scratch()));
	await startGame(...players);
	return players;
}

test('plain mode asks about a rematch once', async () => {
	const players = await plainGame();
	await GAMES[''](...players);
	await players[1].read(/Do you want a rematch/);
	await players[0].answer(/Do you want a rematch/, 'N');
	for (const {session} of players) {
		await session.exited;
		expect(session.raw.match(/Do you want a rematch/g)).toHaveLength(1);
	}
});

test('one key, or one word, ends a game without a friend who has left', async () => {
	const [host, guest] = await plainGame();
	await host.read(/\(x y\): /);
	await guest.read(/Waiting for Ann\r/);
	await guest.kill();
	await host.answer(/Type stop/, 'stop');
	await host.read(/Ben left before the end. It is a draw/);
	expect(await host.session.exited).toMatchObject({status: 0});

	const ben = await launch('resume --no-motion', {env: {HOME: guest.home}, ...WIDE});
	await ben.press('x', 'without them?');
	await ben.press('y', 'Ann left before the end.');
});

test('a side that has the result can be resumed for a friend who still lacks its fleet', async () => {
	const [host, guest] = await plainGame();
	await host.read(/\(x y\): /);
	await guest.read(/Waiting for Ann\r/);
	await guest.kill();
	await host.answer(/has dropped/, 'resign');
	await host.read(/Type resign to stop waiting/);
	await host.kill();
	// The guest is given the host's last two moves, as if the host had been killed just after sending them.
	const [annsPath, bensPath] = [host, guest].map(({home}) => {
		const folder = join(home, '.local/state/blindshot/unfinished');
		return join(folder, readdirSync(folder)[0]);
	});
	const [anns, bens] = [annsPath, bensPath].map(path => JSON.parse(readFileSync(path, 'utf8')));
	const reveal = anns.moves.find(move => move.boats).boats;
	bens.moves.push({seat: 1, kind: 'resign'}, {seat: 1, kind: 'reveal', reveal, salt: anns.layout.salt});
	writeFileSync(bensPath, JSON.stringify(bens));

	guest.start('resume');
	await guest.read(/Ann resigned. You won.*in case they return/s);
	await guest.kill();
	for (const player of [host, guest]) player.start('resume');
	await guest.read(/Ann resigned. You won./);
	await host.read(/You resigned. You lost./);
	await guest.read(/Do you want a rematch/);
	expect(await leave(host, guest)).toEqual([0, 0]);
});

test('the fixture of a game over a link opens whole, and replays', () => {
	const path = fixturePath('record-2-link');
	expect(asVersion2(readRecord(path).record)).toEqual(fixture('record-2-link'));
	const {stdout} = run(['replay', path]);
	expect(stdout.split('\n').slice(0, 5)).toEqual([
		'Battleboats with a friend, against Ann',
		'Ann shoots at 7 6: hit',
		'You shoot at 9 9: miss',
		'Ann shoots at 7 7: sunk',
		'Ann sank your fleet in 2 turns. You lost.',
	]);
});

test('scores show the record against each person', () => {
	const own = home();
	const lost = fixture('record-2-link');
	const [name, , ...rest] = lost.moves;
	const against = rival => ({...lost, moves: [name, {seat: 1, name: rival}, ...rest]});
	const cheated = {...lost, moves: [...lost.moves.slice(0, 4), {stop: 'out-of-turn'}]};
	for (const [index, record] of [lost, lost, cheated, against('Cy')].entries())
		own.plant('finished', `${index}.json`, record);
	const {battleboats} = JSON.parse(run('scores --json', '', own).stdout);
	expect(battleboats.map(({rival, wins, losses}) => [rival, wins, losses]).sort()).toEqual([
		['Ann', 1, 2],
		['Cy', 0, 1],
	]);
	expect(run('scores', '', own).stdout).toMatch(/vs Ann\n.*1 won.*2 lost/);
});
