import {spawnSync} from 'node:child_process';
import {expect, test} from 'vitest';
import {Session} from '../support/terminal.js';

test.runIf(process.platform === 'linux')(
	"the tests' terminal keeps all that a command wrote before it exited",
	async () => {
		// More than one read returns, with a character split between two reads.
		const text = `a${'▸'.repeat(2000)}`;
		const session = new Session('printf', [text]);
		// Waiting synchronously keeps this process from reading until the command has gone.
		spawnSync('sh', ['-c', `while [ -e /proc/${session.pty.pid} ]; do sleep 0.01; done`], {timeout: 10_000});
		await session.exited;
		expect(session.raw).toBe(text);
	},
);
