import {Failure, STATUS, warn} from './commands/failure.js';
import {type Command, type CommandLine, parseCommandLine, VERSION} from './commands/flags.js';
import {HELP} from './commands/help.js';
import {identityFlags} from './commands/identity.js';
import {seedFrom} from './commands/setup.js';
import {print} from './plain/stdio.js';
import {exit} from './terminal/exit.js';

type Runner = {run(line: CommandLine): Promise<number>};

/** Each command is loaded only when it is run. */
const RUNNERS: Record<Command, () => Promise<Runner>> = {
	paintball: () => import('./commands/play.js'),
	battleboats: () => import('./commands/play.js'),
	checkoff: () => import('./commands/checkoff.js'),
	resume: () => import('./commands/resume.js'),
	replay: () => import('./commands/replay.js'),
	scores: () => import('./commands/scores.js'),
	profile: () => import('./commands/profile.js'),
};

async function run(argv: readonly string[]): Promise<number> {
	const line = parseCommandLine(argv);
	const {command, flags} = line;
	if (flags.help || flags.version) {
		await print(flags.help ? HELP : `${VERSION}\n`);
		return STATUS.ok;
	}
	// A shared flag's value is checked even if the command has no use for it.
	identityFlags(flags);
	seedFrom(flags);
	const runner = await (command ? RUNNERS[command]() : import('./commands/play.js'));
	return runner.run(line);
}

function fail(error: unknown): void {
	const cause = error instanceof Error ? error.message : String(error);
	const failure = error instanceof Failure ? error : new Failure(`Stopped by a fault in the program: ${cause}`);
	warn(failure.message, () => exit(failure.status));
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
	// A reader such as `head` has seen enough. A dead terminal is left to the hang-up that comes with it.
	if (error.code === 'EPIPE') exit(STATUS.ok);
	if (!process.stdout.isTTY) fail(new Failure(`Cannot write the output: ${error.message}`));
});

run(process.argv.slice(2)).then(exit, fail);
