import {Failure, STATUS, warn} from './commands/failure.js';
import {type CommandLine, parseCommandLine, type Tool, VERSION} from './commands/flags.js';
import {identityFlags} from './commands/identity.js';
import {run as play} from './commands/play.js';
import {seedFrom} from './commands/seed.js';
import {print} from './plain/stdio.js';
import {exit} from './terminal/exit.js';

type Runner = {run(line: CommandLine): Promise<number>};

/** Each tool is loaded only when it is run. */
const RUNNERS: Record<Tool, () => Promise<Runner>> = {
	checkoff: () => import('./commands/checkoff.js'),
	resume: () => import('./commands/resume.js'),
	replay: () => import('./commands/replay.js'),
	scores: () => import('./commands/scores.js'),
	profile: () => import('./commands/profile.js'),
};

async function run(argv: readonly string[]): Promise<number> {
	const line = parseCommandLine(argv);
	const {tool, flags} = line;
	if (flags.help || flags.version) {
		await print(flags.help ? (await import('./commands/help.js')).HELP : `${VERSION}\n`);
		return STATUS.ok;
	}
	// A shared flag's value is checked even if the command has no use for it.
	identityFlags(flags);
	seedFrom(flags);
	return tool ? (await RUNNERS[tool]()).run(line) : play(line);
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
