import {EventEmitter} from 'node:events';

const failure = code => Object.assign(new Error(code), {code});

/** One end of a connection. What it writes reaches the other in order, by way of timers. */
class End extends EventEmitter {
	writableLength = 0;
	/** Everything that this end has written. */
	written = '';
	other: End;
	isOpen = true;
	isCut = false;
	private lastArrival = 0;

	constructor(private readonly network: StandInNetwork) {
		super();
	}

	write(text) {
		this.written += text;
		for (const piece of this.network.split(Buffer.from(text))) this.post('data', piece);
	}

	end() {
		this.destroy();
	}

	destroy() {
		if (this.isOpen) this.post('close');
		this.isOpen = false;
		this.network.connections.delete(this);
	}

	private post(event, bytes?) {
		// Fake timers postpone a delay of 0 only during a tick, which could let a later write overtake it.
		this.lastArrival = Math.max(this.lastArrival, Date.now() + (this.network.delay() || 1));
		setTimeout(() => !this.isCut && this.other.isOpen && this.other.emit(event, bytes), this.lastArrival - Date.now());
	}
}

/** A `Network` in memory, for fake timers. With `random` it delays and splits what is sent; without, it takes 1 ms. */
export class StandInNetwork {
	readonly ports = new Map();
	/** Both ends of every connection that is open. */
	readonly connections = new Set<End>();
	private nextPort = 40_000;

	constructor(private readonly random?: () => number) {}

	delay() {
		return this.random ? Math.floor(this.random() ** 3 * 400) : 1;
	}

	split(bytes) {
		if (!this.random || bytes.length < 2 || this.random() < 0.6) return [bytes];
		const at = 1 + Math.floor(this.random() * (bytes.length - 1));
		return [bytes.subarray(0, at), ...this.split(bytes.subarray(at))];
	}

	async listen(_address, wanted, onSocket) {
		const port = wanted || this.nextPort++;
		if (this.ports.has(port)) throw failure('EADDRINUSE');
		this.ports.set(port, onSocket);
		return {port, close: () => this.ports.get(port) === onSocket && this.ports.delete(port)};
	}

	connect(_address, port) {
		const [near, far] = [new End(this), new End(this)];
		[near.other, far.other] = [far, near];
		const accept = this.ports.get(port);
		if (accept) {
			this.connections.add(near).add(far);
			accept(far);
		} else setTimeout(() => near.emit('error', failure('ECONNREFUSED')), this.delay());
		return near;
	}

	/** Cuts every connection, and loses what is on its way. An end finds out at once only if `isTold` says so. */
	cut(isTold = () => true) {
		for (const end of this.connections) {
			[end.isCut, end.other.isCut] = [true, true];
			if (isTold()) setTimeout(() => end.isOpen && end.emit('error', failure('ECONNRESET')), this.delay());
		}
		this.connections.clear();
	}
}
