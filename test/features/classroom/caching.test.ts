import * as v from 'valibot';
import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {Member, pass} from './member.js';
import {StandInNfs} from './nfs.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A host who has begun to wait, and a newcomer on another machine. `change` alters the host's view of the server. */
async function startWaiting(change = disk => disk) {
	const nfs = new StandInNfs(() => 1, '/class');
	const [host, guest] = [new Member('/class', change(nfs.mount(1))), new Member('/class', nfs.mount(2))];
	host.host({fleet: '2'});
	await pass(5000);
	return [host, guest];
}

const listStatuses = sides => sides.map(({session}) => session.status);

test('someone who joins the class from another machine is seated at once', async () => {
	const [host, guest] = await startWaiting();
	guest.join(host);
	await pass(1000);
	expect(listStatuses([host, guest])).toEqual(['connected', 'connected']);
	for (const {session} of [host, guest]) session.close();
});

test('a request lasts until a host who is slow to see the newcomer does', async () => {
	const cacheRoot = disk => ({...disk, statFolder: path => disk.statFolder(path.replace(/\/$/, '/.'))});
	const [host, guest] = await startWaiting(cacheRoot);
	guest.join(host);
	await pass(30_000);
	expect(host.game).toBeUndefined();
	await pass(31_000);
	expect(listStatuses([host, guest])).toEqual(['connected', 'connected']);
	for (const {session} of [host, guest]) session.close();
});

test("a member's file is soon seen, though it was missing at the first look", async () => {
	const [host, guest] = await startWaiting();
	host.session.close();
	host.folder.announce(true);
	const member = guest.folder.member(1);
	const read = () => guest.folder.read(member, 'game-0123456789abcdef.json', v.object({}));
	expect(read()).toBeUndefined();
	host.folder.write('game-0123456789abcdef.json', {});
	expect(read() ?? read()).toBeDefined();
});
