// Written from docs/formats.md, with none of the program's own code, so that these tests hold it to version 1.
import {createHash, createHmac} from 'node:crypto';
import {StandInNetwork} from './network.js';
import {Program, pass} from './program.js';

export const [SALT, TOKEN, NONCE] = ['5a', '70', '0c'].map(byte => byte.repeat(16));

export const boat = (x, y, length, direction = 'h') => ({x, y, length, vertical: direction === 'v'});

export function hashOf(boats, salt = SALT) {
	const lines = boats.map(({x, y, length, vertical}) => `${x} ${y} ${length} ${vertical ? 'v' : 'h'}`);
	return createHash('sha256')
		.update([salt, ...lines].join('\n'))
		.digest('hex');
}

export const proofOf = (secret, role, hostNonce, guestNonce) =>
	createHmac('sha256', secret).update(`${role} ${hostNonce} ${guestNonce}`).digest('hex');

/** The other end of a connection, which says whatever a test tells it to. */
export class Script {
	text = '';
	isClosed = false;
	private sent = 0;

	constructor(readonly socket) {
		socket.on('data', bytes => {
			this.text += bytes;
		});
		for (const event of ['close', 'error'])
			socket.on(event, () => {
				this.isClosed = true;
			});
	}

	/** The messages that have come. */
	get heard() {
		return this.text.split('\n').flatMap(line => (line ? [JSON.parse(line)] : []));
	}

	get moves() {
		return this.heard.flatMap(message => message.move ?? []);
	}

	say(message) {
		this.socket.write(typeof message === 'string' ? message : `${JSON.stringify(message)}\n`);
		pass();
		return this;
	}

	move(...moves) {
		for (const move of moves) this.say({n: this.sent++, move});
		return this;
	}

	knock(words, token = TOKEN) {
		const proof = (secret, role) => proofOf(secret, role, this.heard[0].nonce, NONCE);
		return this.say({blindshot: 1, nonce: NONCE, proof: proof(words, 'guest'), seat: proof(token, 'seat')});
	}

	sit(token = TOKEN, have = 0) {
		return this.say({token, have});
	}
}

/** Ann's program, hosting a game. `call` gives a new script that has been greeted. */
export async function hosted(choices = {fleet: '2 1'}) {
	const network = new StandInNetwork();
	const ann = new Program(network, 'Ann');
	const code = await ann.host(choices);
	const call = () => {
		const script = new Script(network.connect(undefined, code.port));
		pass();
		return script;
	};
	return {network, ann, code, call};
}

export const [ANNS, BENS] = [
	[boat(0, 0, 2), boat(5, 5, 1)],
	[boat(3, 3, 2, 'v'), boat(9, 9, 1)],
];

/** A game that Ann is to begin, against a script called Ben who has sent the hash of `bens`. */
export async function begun({anns = ANNS, bens = BENS, choices = undefined} = {}) {
	const table = await hosted(choices);
	const ben = table.call().knock(table.code.words).sit();
	ben.move({name: 'Ben'}, {commit: hashOf(bens)});
	table.ann.game.play({kind: 'place', boats: anns});
	pass();
	return {...table, ben};
}
