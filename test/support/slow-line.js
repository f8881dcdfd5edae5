import {connect, createServer} from 'node:net';

const TICK_MS = 20;

/**
 * A relay to a loopback port that hands its replies on at a fixed rate. Like a real network it takes whatever
 * the server sends, so that a full buffer never warns the sender.
 */
export async function slowLine(port, bytesPerSecond) {
	const step = Math.ceil((bytesPerSecond * TICK_MS) / 1000);
	const relay = createServer(near => {
		const far = connect(port, '127.0.0.1');
		let queued = Buffer.alloc(0);
		const timer = setInterval(() => {
			near.write(queued.subarray(0, step));
			queued = queued.subarray(step);
		}, TICK_MS);
		const close = () => {
			clearInterval(timer);
			for (const socket of [near, far]) socket.destroy();
		};
		far.on('error', close).on('data', bytes => {
			queued = Buffer.concat([queued, bytes]);
		});
		near.on('error', close).on('close', close).pipe(far);
	});
	await new Promise(resolve => relay.listen(0, '127.0.0.1', resolve));
	return {port: relay.address().port, close: () => relay.close()};
}
