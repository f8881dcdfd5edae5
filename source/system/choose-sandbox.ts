import {existsSync} from 'node:fs';
import {createInterface} from 'node:readline/promises';
import {Problem} from '../engine/problem.js';
import type {Compiler} from './compiler.js';
import {showProgress} from './console.js';
import {Failure, warn} from './failure.js';
import type {Flags} from './flags.js';
import {findSandbox, NO_SANDBOX, opponentSandbox, RUN_ANYWAY, type Sandbox} from './sandbox.js';

/** The sandbox for other people's code. Where none works, it asks at a terminal, and otherwise refuses. */
export async function chooseSandbox(isDeclined: boolean, compiler?: Compiler): Promise<Sandbox> {
	const sandbox = isDeclined ? NO_SANDBOX : await findSandbox(compiler);
	if (!(sandbox instanceof Problem)) return sandbox;
	const refusal = `${sandbox.message} For your own code, add --no-sandbox.`;
	if (!process.stdin.isTTY || !process.stderr.isTTY) throw new Failure(refusal);
	showProgress('');
	warn(refusal);
	const lines = createInterface({input: process.stdin, terminal: false});
	process.stderr.write(`${RUN_ANYWAY} (y/N) `);
	const {value: answer = ''} = await lines[Symbol.asyncIterator]().next();
	lines.close();
	if (/^y(es)?$/i.test(answer.trim())) return NO_SANDBOX;
	throw new Failure('Nothing was run.');
}

export async function chooseBotSandbox(flags: Flags): Promise<Sandbox> {
	if (!existsSync('/bin/sh')) throw new Failure('A bot needs /bin/sh, which is missing here. On Windows, use WSL.');
	opponentSandbox.current = await chooseSandbox(!flags.sandbox);
	return opponentSandbox.current;
}
