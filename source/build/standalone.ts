import {execFileSync} from 'node:child_process';
import {chmodSync, copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {asComment, NOTICES_TITLE} from './notices.js';

const PROGRAM = 'dist/blindshot.cjs';
const FOLDER = 'standalone';
const EXECUTABLE = join(FOLDER, process.platform === 'win32' ? 'blindshot.exe' : 'blindshot');
const FUSE = 'NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2';

/** Where Node's licence is, relative to its executable: on Windows, in nodejs.org's archives, and on Debian. */
const NODE_LICENCES = ['LICENSE', '../LICENSE', '../share/doc/nodejs/LICENSE'];

function stop(cause: string): never {
	console.error(
		`Cannot build ${EXECUTABLE}: ${cause}. Build with Node 20 or newer from https://nodejs.org/en/download.`,
	);
	process.exit(1);
}

function nodeLicence(): string {
	const path = NODE_LICENCES.map(name => join(dirname(process.execPath), name)).find(existsSync);
	return path ? readFileSync(path, 'utf8') : stop(`found no licence for ${process.execPath}`);
}

function node(...args: string[]): void {
	execFileSync(process.execPath, args, {stdio: ['ignore', 'ignore', 'inherit']});
}

/** Builds a single executable: a copy of this Node with the program injected, and `licences.txt` beside it. */
export function buildStandalone(): void {
	// Injection needs the FUSE marker, which a Node linked against a shared libnode lacks.
	if (!readFileSync(process.execPath).includes(FUSE)) stop(`${process.execPath} cannot hold a program`);
	const licence = `Node.js ${process.versions.node}\n\n${nodeLicence()}`;
	const program = readFileSync(PROGRAM, 'utf8');
	const [main, config, blob] = [join(FOLDER, 'main.cjs'), join(FOLDER, 'sea.json'), join(FOLDER, 'sea.blob')];

	rmSync(FOLDER, {recursive: true, force: true});
	mkdirSync(FOLDER);
	writeFileSync(main, program + asComment(licence));
	writeFileSync(config, JSON.stringify({main, output: blob, disableExperimentalSEAWarning: true}));
	node('--experimental-sea-config', config);
	copyFileSync(process.execPath, EXECUTABLE);
	chmodSync(EXECUTABLE, 0o755);
	const segment = ['--macho-segment-name', 'NODE_SEA'];
	node('node_modules/postject/dist/cli.js', EXECUTABLE, 'NODE_SEA_BLOB', blob, '--sentinel-fuse', FUSE, ...segment);
	// Injection breaks the code signature, and macOS would refuse to run the file.
	if (process.platform === 'darwin') execFileSync('codesign', ['--force', '--sign', '-', EXECUTABLE]);
	for (const path of [main, config, blob]) rmSync(path);
	writeFileSync(
		join(FOLDER, 'licences.txt'),
		`${program.slice(program.lastIndexOf(`/*! ${NOTICES_TITLE}`))}\n${licence}`,
	);
}
