import {Failure, STATUS} from './commands/failure.js';
import {parseCommandLine, VERSION} from './commands/flags.js';
import {HELP} from './commands/help.js';
import {play} from './commands/play.js';
import {printable} from './engine/text.js';
import {print} from './plain/stdio.js';
import {exit} from './terminal/exit.js';

async function run(argv: readonly string[]): Promise<number> {
	const {command, flags} = parseCommandLine(argv);
	if (flags.help || flags.version) {
		await print(flags.help ? HELP : `${VERSION}\n`);
		return STATUS.ok;
	}
	return play(command, flags);
}

function fail(error: unknown): void {
	const cause = error instanceof Error ? error.message : String(error);
	const failure = error instanceof Failure ? error : new Failure(`Stopped by a fault in the program: ${cause}`);
	process.stderr.write(`blindshot: ${printable(failure.message)}\n`, () => exit(failure.status));
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
	// A reader such as `head` has seen enough. A dead terminal is left to the hang-up that comes with it.
	if (error.code === 'EPIPE') exit(STATUS.ok);
	if (!process.stdout.isTTY) fail(new Failure(`Cannot write the output: ${error.message}`));
});

run(process.argv.slice(2)).then(exit, fail);
