import {setTimeout as sleep} from 'node:timers/promises';
import type {PlayerContext} from '../../../engine/definition.js';
import type {Player} from '../../../engine/player.js';
import {Problem} from '../../../engine/problem.js';
import {asPlainText, plural} from '../../../engine/text.js';
import {LineProcess, NoAnswer} from '../../../system/line-process.js';
import {opponentSandbox, type Sandbox} from '../../../system/sandbox.js';
import {gridFor} from '../rules/board-options.js';
import {checkBoats} from '../rules/placement.js';
import {type Layout, type Move, type Options, type SeatView, shotAt} from '../rules/types.js';
import {startBot} from './command.js';
import {BotError, describeFault, type Fault, MAX_SHOTS_A_CELL} from './fault.js';
import {closingLines, GREETING, newsLines, openingLines, parseFleet, parseShot} from './protocol.js';

/** The extra time for a first answer, since an interpreter must start. And the time to finish after the last game. */
const [START_MS, FINISH_MS] = [1000, 500];

const CURES = {
	flush: 'End each answer with a line break and flush it: use endl in C++, or flush=True in Python.',
	stderr: 'Print only answers to stdout. Prompts and debugging go to stderr.',
	command: 'Check the command. C++ must be compiled first, and a script needs its interpreter, as in "python3 bot.py".',
	crash:
		'Keep reading until the input ends, and skip lines that you do not know. It can read only the files and folders that its command names, as in "cd mybot && python3 bot.py".',
	fleet: 'Give X Y H or X Y V for each boat, in the order of the game line, or answer random.',
	repeats: 'Remember the cells that you have shot, and forget them at each game line.',
};

/** A level or a bot for the length of a match, so that it can learn from game to game. */
export type Contestant = {playerFor(game: PlayerContext<object, object>): Player; close(): Promise<void>};

/** Another program that plays through the bot protocol. One process plays every game, until it makes a fault. */
export class Bot implements Contestant {
	private process: LineProcess | undefined;
	/** Lines to send with the next question, since each write costs a system call. */
	private unsent: string[] = [];

	constructor(
		private readonly command: string,
		private readonly seconds: number,
		private readonly sandbox: Sandbox | undefined,
	) {}

	playerFor({layout}: PlayerContext<Options, Layout>): Player<Move, SeatView> {
		let told: {own: number; incoming: number} | undefined;
		const tell = (view: SeatView): void => {
			this.unsent.push(...(told ? [] : openingLines(view)), ...newsLines(view, told ?? {own: 0, incoming: 0}));
			told = {own: view.enemy.fired, incoming: view.home?.fired ?? 0};
		};
		return {
			move: view => {
				tell(view);
				return this.ask(view, answer => (view.isPlacing ? readFleet(answer, view, layout) : readShot(answer, view)));
			},
			leave: view => {
				// After a fault there is no process, and the next one starts with the next game.
				if (!view || !this.process) return undefined;
				tell(view);
				this.unsent.push(...closingLines(view));
				return undefined;
			},
		};
	}

	/** Ends its input, and gives it a moment to finish by itself. */
	async close(): Promise<void> {
		const {process} = this;
		this.process = undefined;
		process?.subprocess.write(this.takeUnsent());
		process?.subprocess.endInput();
		await Promise.race([process?.subprocess.ended, sleep(FINISH_MS, undefined, {ref: false})]);
		process?.stop();
	}

	private takeUnsent(): string {
		return this.unsent.splice(0).reduce((text, line) => `${text}${line}\n`, '');
	}

	private async ask(view: SeatView, read: (answer: string) => Move | Complaint): Promise<Move> {
		const [sent, isStarting, askedAt] = [view.isPlacing ? 'place' : 'shoot', !this.process, performance.now()];
		if (!this.sandbox) throw new RangeError('No sandbox was chosen for the bot.');
		this.process ??= new LineProcess(startBot(this.command, this.sandbox));
		const {process} = this;
		const limitMs = this.seconds && 1000 * this.seconds + (isStarting ? START_MS : 0);
		let [answer, outcome]: [string, Move | Complaint | undefined] = ['', undefined];
		try {
			answer = await process.ask(`${isStarting ? `${GREETING}\n` : ''}${this.takeUnsent()}${sent}\n`, limitMs);
			outcome = read(answer);
			if (!('cure' in outcome)) return outcome;
		} catch (error) {
			if (!(error instanceof NoAnswer)) throw error;
			[answer, outcome] = [process.unread, complainOf(error, process.status)];
		}
		process.stop();
		this.process = undefined;
		const stderr = asPlainText(process.subprocess.stderr)
			.trim()
			.split('\n')
			.slice(-5)
			.map(line => line.slice(-200));
		const seconds = (performance.now() - askedAt) / 1000;
		throw new BotError(view.seat, {
			...outcome,
			sent,
			answer: asPlainText(answer.slice(0, 200)).split('\n')[0] ?? '',
			seconds,
			stderr: stderr.join('\n'),
		});
	}
}

type Complaint = Pick<Fault, 'kind' | 'problem' | 'cure'>;

function complainOf({reason}: NoAnswer, status: number | string | undefined): Complaint {
	if (reason === 'timeout')
		return {kind: 'timeout', problem: 'It did not answer in time.', cure: `${CURES.flush} --time gives it longer.`};
	if (reason === 'flood')
		return {kind: 'unreadable', problem: 'It printed far more than it was asked for.', cure: CURES.stderr};
	const problem = `It ended, with ${typeof status === 'number' ? `status ${status}` : status}.`;
	return {kind: 'crash', problem, cure: status === 126 || status === 127 ? CURES.command : CURES.crash};
}

function readFleet(answer: string, {enemy}: SeatView, layout: Layout): Move | Complaint {
	const boats = parseFleet(answer, enemy.fleet);
	if (!boats)
		return {kind: 'unreadable', problem: 'Its answer is not a fleet.', cure: `${CURES.fleet} ${CURES.stderr}`};
	if (boats === 'random') return {kind: 'place', boats: layout.boats};
	const checked =
		boats.length === enemy.fleet.length
			? checkBoats(boats, enemy)
			: new Problem(`It placed ${plural(boats.length, 'boat')}, not ${enemy.fleet.length}.`);
	return checked instanceof Problem
		? {kind: 'illegal', problem: checked.message, cure: CURES.fleet}
		: {kind: 'place', boats};
}

function readShot(answer: string, {enemy}: SeatView): Move | Complaint {
	const cell = parseShot(answer);
	if (!cell) return {kind: 'unreadable', problem: 'Its answer is not X Y.', cure: CURES.stderr};
	if (enemy.fired < MAX_SHOTS_A_CELL * gridFor(enemy).cells.length) return shotAt(cell);
	return {kind: 'illegal', problem: `It had not finished after ${enemy.fired} shots.`, cure: CURES.repeats};
}

/** The seconds that a bot has for each answer against a person. */
const SECONDS_AGAINST_A_PERSON = 10;

/** A bot for one game against a person. If it makes a fault it resigns, and says why. */
export function botOpponent(command: string, game: PlayerContext<Options, Layout>): Player<Move, SeatView> {
	const bot = new Bot(command, SECONDS_AGAINST_A_PERSON, opponentSandbox.current);
	const player = bot.playerFor(game);
	let remark: string | undefined;
	const resign = (error: unknown): Move => {
		if (!(error instanceof BotError)) throw error;
		remark = describeFault(error.fault).join(' ');
		return {kind: 'resign'};
	};
	return {
		move: (view, signal) => Promise.resolve(player.move(view, signal) as Promise<Move>).catch(resign),
		leave(view) {
			player.leave?.(view);
			void bot.close();
			return `${remark ? `${remark} ` : ''}Sandbox: ${opponentSandbox.current?.kind}.`;
		},
	};
}
