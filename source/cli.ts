import {findCommand, parseCommandLine} from './app/flags.js';
import {runFullScreen} from './app/front-end.js';
import {DEFINITIONS} from './app/games.js';
import {openGames, openRecordFile} from './app/records.js';
import type {Core} from './features/feature.js';
import {identityFlags} from './saves/profile.js';
import {lookFrom} from './saves/settings.js';
import {errorCode, errorReason} from './system/causes.js';
import {Failure, STATUS, warn} from './system/failure.js';
import {VERSION} from './system/flags.js';
import {OutputError, print} from './system/output.js';
import {seedFrom} from './system/seed.js';
import {exit} from './terminal/exit.js';

const CORE: Core = {
	definitions: DEFINITIONS,
	runFullScreen,
	openRecordFile,
	openGames: async flags => (await openGames(flags)).games,
	runNewLinkedGame: async (flags, begin) => (await import('./app/friend.js')).runNewLinkedGame(flags, begin),
};

async function run(argv: readonly string[]): Promise<number> {
	const line = parseCommandLine(argv);
	const {flags} = line;
	if (flags.help || flags.version) {
		await print(flags.help ? (await import('./app/help.js')).findHelp(line.command) : `${VERSION}\n`);
		return STATUS.ok;
	}
	const command = findCommand(line);
	// A shared flag's value is checked even if the command has no use for it.
	identityFlags(flags);
	seedFrom(flags);
	lookFrom(flags);
	return (await command.load()).run(line, CORE);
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
