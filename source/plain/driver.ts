import {tokenize} from '../engine/answers.js';
import type {Presenters} from '../engine/definition.js';
import {Match} from '../engine/match.js';
import type {Player} from '../engine/player.js';
import type {GameRecord} from '../engine/record.js';
import {isClosing, isUnconfirmed} from '../engine/remote.js';
import {playersOf} from '../engine/seating.js';
import type {Snapshot} from '../engine/snapshot.js';
import {outboxOf} from '../link/remote-player.js';
import type {LinkSession} from '../link/session.js';
import {describeLink, joinCommand} from '../link/status.js';
import {type Conversation, type Dialogue, yesNoQuestion} from './dialogue.js';
import {type Line, TOO_LONG} from './lines.js';
import type {PlainPresenter} from './presenter.js';

const REMATCH = yesNoQuestion('Do you want a rematch?');

const STOP_WAITING = '\nType resign to stop waiting, and end the game without them.';

const STOP = '\nType stop to end the game without them.';

/** How long to stay after a game for a friend who may lack its last moves, in seconds. */
const LINGER_SECONDS = 30;

const LINGERING = `Staying ${LINGER_SECONDS} seconds, in case they return for the result. You can type quit.`;

/** A match, and how it stood when it was last described. */
type Shown = {readonly match: Match; snapshot: Snapshot; isIntroduced?: boolean};

/** Plays any match line by line. It prints what happens, whoever moved, and asks for a move on the keyboard's turn. */
export class Driver {
	/** Set once there is nothing more to print or ask. */
	isDone = false;
	/** Called when the match or its link changes, which is the time to call `update`. */
	onChange: () => void = () => {};
	private link: LinkSession | undefined;
	private shown: Shown | undefined;
	private linkStatus = '';
	private question: Conversation | undefined;
	private lingering: NodeJS.Timeout | undefined;
	private mayLinger = true;

	constructor(
		private readonly dialogue: Dialogue,
		private readonly presenters: Presenters<PlainPresenter>,
		private readonly debug = false,
	) {}

	get wantsLine(): boolean {
		return this.question !== undefined;
	}

	get isOver(): boolean {
		return this.shown?.match.isOver === true;
	}

	/** Plays the game that the opening questions lead to. */
	open(opening: Conversation<GameRecord>, start: (record: GameRecord) => Match): void {
		this.ask(opening, record => {
			const match = start(record);
			// The opening has taken any bot's command from the command line, or has asked about it.
			this.play(match, playersOf(record, [], [match.snapshot.command ?? '']));
		});
		this.update();
	}

	/** Runs a match in this program. */
	play(match: Match, players?: readonly Player[]): void {
		this.shown = {match, snapshot: match.snapshot};
		match.watch(() => this.onChange());
		void match.run(players);
	}

	/** Follows a game over a link, and any rematches. */
	follow(link: LinkSession): void {
		this.link = link;
		link.listen(() => this.onChange());
	}

	/** Prints what has happened since the last call, and asks the next question if there is one. */
	update(): void {
		const {link} = this;
		if (link?.status === 'failed') this.isDone = true;
		if (link?.status === 'inviting' && (!link.match || link.match !== this.shown?.match))
			this.print([], `Waiting for a friend to run:\n${joinCommand(link)}`);
		if (link?.match && link.match !== this.shown?.match) {
			if (outboxOf(link.match).length === 0) return;
			this.shown = {match: link.match, snapshot: beforeEnd(link.match), isIntroduced: true};
		}
		// One line of input may hold the answers to many questions.
		while (this.shown && this.step(this.shown));
	}

	/** Takes a line: the answer to the open question or, over a link, `resign` or `stop` at any time. */
	take(line: Line): void {
		const match = this.shown?.match;
		const stage = match?.snapshot.stage;
		const canResign = stage === 'playing' || isClosing(stage);
		const word = line === TOO_LONG ? '' : tokenize(line).join();
		if (word === 'resign' && stage === 'playing') {
			this.dropQuestion();
			match?.play({kind: 'resign'});
		} else if (this.link?.canStopWaiting && (word === 'stop' || (word === 'resign' && canResign))) {
			this.dropQuestion();
			this.mayLinger = false;
			this.link.stopWaiting();
		} else if (!this.question) {
			this.dialogue.say(`It is not your move. You can type ${canResign ? 'resign or ' : ''}quit.`);
		} else if (this.question.next(line).done) this.question = undefined;
		this.update();
	}

	/** Prints new events and asks one question. True if it was answered at once, from the rest of the last line. */
	private step(shown: Shown): boolean {
		const {link, dialogue} = this;
		const {match} = shown;
		const {snapshot} = match;
		const presenter = this.presenters(snapshot.game);
		if (this.question && !link) return false;
		if (!shown.isIntroduced && !presenter.isSettingUp?.(snapshot.view)) {
			shown.isIntroduced = true;
			if (presenter.introduce) return this.ask(presenter.introduce(dialogue, match, this.debug));
		}
		const remarks = shown.snapshot.isOver ? [] : snapshot.remarks;
		this.print(
			[...presenter.describe(shown.snapshot.view, snapshot.view), ...remarks],
			link ? statusOf(link, snapshot) : '',
		);
		shown.snapshot = snapshot;
		if (snapshot.isOver) this.finish(match);
		if (!snapshot.isMyMove || this.question) return false;
		return this.ask(presenter.askMove(dialogue, snapshot), move => match.snapshot.isMyMove && match.play(move));
	}

	/** Ends the dialogue, unless a friend is still there to be offered a rematch. */
	private finish(match: Match): void {
		const {link} = this;
		const isAgreed = link?.rematch.mine && link.rematch.theirs;
		if (!link || this.isDone) this.isDone = true;
		else if (link.status !== 'connected' && !isAgreed) {
			if (isUnconfirmed(match.record) && this.mayLinger && !match.record.link?.via) this.linger();
			else this.isDone = true;
		} else if (!this.question && !link.rematch.mine) {
			clearTimeout(this.lingering);
			if (this.lingering) this.mayLinger = false;
			this.ask(this.dialogue.ask(REMATCH), wantsRematch => {
				if (wantsRematch) link.askForRematch();
				else this.isDone = true;
			});
		}
	}

	private linger(): void {
		if (this.lingering) return;
		this.dialogue.say(LINGERING);
		this.lingering = setTimeout(() => {
			this.isDone = true;
			this.onChange();
		}, LINGER_SECONDS * 1000);
	}

	/** Prints events, and the link's status if it changed. This interrupts an open question, except during set-up. */
	private print(news: readonly string[], linkStatus: string): void {
		const lines = [...news, ...(linkStatus === this.linkStatus || linkStatus === '' ? [] : [linkStatus])];
		if (lines.length === 0 || (this.question && this.shown?.match.snapshot.stage === 'preparing')) return;
		this.linkStatus = linkStatus;
		this.dropQuestion();
		this.dialogue.say(...lines);
	}

	private dropQuestion(): void {
		if (this.question) this.dialogue.say('');
		this.question = undefined;
	}

	/** Starts a question. True if it needed no further line. */
	private ask<Answer>(conversation: Conversation<Answer>, use?: (answer: Answer) => void): boolean {
		const question = (function* (): Conversation {
			const answer = yield* conversation;
			use?.(answer);
		})();
		this.question = question.next().done ? undefined : question;
		return !this.question;
	}
}

/** A linked game as it stands, or just before its end if it is over, so that the result is printed as news. */
function beforeEnd({isOver, record, snapshot}: Match): Snapshot {
	return isOver ? new Match({...record, moves: record.moves.slice(0, -1)}).snapshot : snapshot;
}

function statusOf(link: LinkSession, snapshot: Snapshot): string {
	// The result follows at once.
	if (snapshot.stage === 'confirming') return '';
	const isStranded = link.canStopWaiting && (link.status === 'dropped' || link.status === 'inviting');
	return `${describeLink(link, snapshot)}${isStranded ? (isClosing(snapshot.stage) ? STOP_WAITING : STOP) : ''}`;
}
