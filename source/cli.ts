import {type CommandLine, parseCommandLine, type Tool, VERSION} from './app/flags.js';
import {identityFlags} from './app/identity.js';
import {run as play} from './app/play.js';
import {seedFrom} from './app/seed.js';
import {lookFrom} from './app/settings.js';
import {errorCode, errorReason} from './system/causes.js';
import {Failure, STATUS, warn} from './system/failure.js';
import {OutputError, print} from './system/output.js';
import {exit} from './terminal/exit.js';

type Runner = {run(line: CommandLine): Promise<number>};

/** Each tool is loaded only when it is run. */
const RUNNERS: Record<Tool, () => Promise<Runner>> = {
	arena: () => import('./features/arena/command.js'),
	bot: () => import('./features/arena/command.js'),
	class: () => import('./features/classroom/command.js'),
	watch: () => import('./features/classroom/command.js'),
	check: () => import('./features/check/command.js'),
	checkoff: () => import('./features/demo/command.js'),
	resume: () => import('./app/resume.js'),
	replay: () => import('./app/replay.js'),
	scores: () => import('./app/scores.js'),
	host: () => import('./app/friend.js'),
	join: () => import('./app/friend.js'),
	profile: () => import('./app/profile.js'),
};

async function run(argv: readonly string[]): Promise<number> {
	// The arena starts copies of this program to play its matches. Their bots must not inherit the job.
	const job = process.env.BLINDSHOT_ARENA_JOB;
	delete process.env.BLINDSHOT_ARENA_JOB;
	if (job) return (await import('./features/arena/command.js')).runWorker(job);
	const line = parseCommandLine(argv);
	const {tool, flags} = line;
	if (flags.help || flags.version) {
		await print(flags.help ? (await import('./app/help.js')).HELP : `${VERSION}\n`);
		return STATUS.ok;
	}
	// A shared flag's value is checked even if the command has no use for it.
	identityFlags(flags);
	seedFrom(flags);
	lookFrom(flags);
	return tool ? (await RUNNERS[tool]()).run(line) : play(line);
}

function failureOf(error: unknown): Failure {
	if (error instanceof Failure) return error;
	if (error instanceof OutputError) return new Failure(`${error.message}: ${errorReason(error.cause)}.`);
	return new Failure(`Stopped by a fault in the program: ${error instanceof Error ? error.message : String(error)}`);
}

function fail(error: unknown): void {
	const failure = failureOf(error);
	// A reader such as `head` has seen enough.
	if (error instanceof OutputError && errorCode(error.cause) === 'EPIPE') exit(STATUS.ok);
	else warn(failure.message, () => exit(failure.status));
}

// `print` reports its own errors, and with nowhere to write a warning only the status is left.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

run(process.argv.slice(2)).then(exit, fail);
