// A private sshd on a free port, for the length of one test file. One key opens every account.
import {execFileSync, spawn} from 'node:child_process';
import {chmodSync, copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {createServer} from 'node:net';
import {join} from 'node:path';
import {afterAll, beforeAll, expect, vi} from 'vitest';
import {PROGRAM, scratch} from './program.js';

const SSHD = '/usr/sbin/sshd';

async function freePort() {
	const probe = createServer();
	await new Promise(resolve => probe.listen(0, '127.0.0.1', resolve));
	const {port} = probe.address();
	await new Promise(resolve => probe.close(resolve));
	return port;
}

/** The host is called `lab`. `ssh` gives the client's arguments, and `blindshot` a command to run there. */
export function useSshd(folder = scratch()) {
	const at = name => join(folder, name);
	const lab = {
		port: 0,
		at,
		ssh: (...args) => ['-F', at('ssh_config'), ...args],
		blindshot: (args, HOME = folder) =>
			`env HOME=${HOME} LANG=C.UTF-8 ${process.execPath} ${at('blindshot.cjs')} ${args}`,
	};
	let server: ReturnType<typeof spawn>;

	beforeAll(async () => {
		if (!existsSync(SSHD)) throw new Error(`${SSHD} is missing. Install openssh-server.`);
		// sshd needs this folder when it runs as root, and only its service makes it.
		if (process.getuid() === 0) mkdirSync('/run/sshd', {recursive: true});
		for (const key of ['host', 'user']) execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', at(key)]);
		lab.port = await freePort();
		const save = (name, lines) => writeFileSync(at(name), `${lines.join('\n')}\n`);
		save('sshd_config', [
			`ListenAddress 127.0.0.1:${lab.port}`,
			`HostKey ${at('host')}`,
			`AuthorizedKeysFile ${at('user.pub')}`,
			'AuthenticationMethods publickey',
			'PidFile none',
			// The keys are under the shared temporary folder, which sshd would refuse.
			'StrictModes no',
		]);
		save('known_hosts', [`lab ${readFileSync(at('host.pub'), 'utf8')}`]);
		save('ssh_config', [
			'HostName 127.0.0.1',
			`Port ${lab.port}`,
			'HostKeyAlias lab',
			`IdentityFile ${at('user')}`,
			`UserKnownHostsFile ${at('known_hosts')}`,
			'IdentitiesOnly yes',
			'BatchMode yes',
		]);
		copyFileSync(PROGRAM, at('blindshot.cjs'));
		for (const name of ['.', 'blindshot.cjs', 'user.pub']) chmodSync(at(name), 0o755);

		server = spawn(SSHD, ['-D', '-e', '-f', at('sshd_config')]);
		let log = '';
		server.stderr.on('data', data => {
			log += data;
		});
		await vi.waitFor(() => expect(log).toContain('Server listening'), {timeout: 10_000});
	});

	afterAll(() => server?.kill());
	return lab;
}
