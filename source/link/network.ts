import {connect, createServer} from 'node:net';
import {hostname} from 'node:os';

/** The part of a TCP socket that a link uses. */
export type Socket = {
	/** The bytes that are buffered and not yet sent. */
	readonly writableLength: number;
	write(text: string): unknown;
	end(): unknown;
	destroy(): unknown;
	on(event: 'data', listener: (bytes: Buffer) => void): unknown;
	on(event: 'error', listener: (error: NodeJS.ErrnoException) => void): unknown;
	on(event: 'close', listener: () => void): unknown;
};

export type Listener = {readonly port: number; close(): void};

/** How programs reach each other. With no address, they use this machine's loopback. */
export type Network = {
	/** Port 0 means any that is free. */
	listen(address: string | undefined, port: number, onSocket: (socket: Socket) => void): Promise<Listener>;
	connect(address: string | undefined, port: number): Socket;
};

const LOOPBACK = '127.0.0.1';

export const TCP: Network = {
	listen: (address, port, onSocket) =>
		new Promise((resolve, reject) => {
			// The error handler stays attached, so that running out of file descriptors does not crash the host.
			const server = createServer({noDelay: true}, onSocket).on('error', reject);
			server.listen({host: address ?? LOOPBACK, port}, () => {
				const bound = server.address();
				resolve({port: bound instanceof Object ? bound.port : port, close: () => server.close()});
			});
		}),
	// Node 18 would otherwise try only the first of a name's addresses.
	connect: (address, port) => connect({host: address ?? LOOPBACK, port, noDelay: true, autoSelectFamily: true}),
};

/** The address to put in the join code: the machine's name in place of a wildcard address. */
export function publicName(address: string | undefined): string | undefined {
	return address === '0.0.0.0' || address === '::' ? hostname() : address;
}
