import {ClassFolder} from '../../../source/features/classroom/folder.js';
import {Room} from '../../../source/features/classroom/room.js';
import {BATTLEBOATS} from '../../../source/games/battleboats/definition.js';
import {StandInNfs} from './nfs.js';

/** The room as its third member sees it, from each member's files by name. */
export function roomWith(...members) {
	const nfs = new StandInNfs(() => 1, '/class');
	for (const uid of [1, 2, 3]) {
		const disk = nfs.mount(uid);
		disk.makeFolder(`/class/${uid}`);
		disk.write(`/class/${uid}/here.json`, '{"version":1,"isHere":false}');
		for (const [name, data] of Object.entries(members[uid - 1] ?? {})) {
			disk.write(`/class/${uid}/${name}`, typeof data === 'string' ? data : JSON.stringify(data));
		}
	}
	const room = new Room(new ClassFolder('/class', nfs.mount(3)), [BATTLEBOATS]);
	room.look(true);
	return room;
}
