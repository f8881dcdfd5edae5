import {tokenize} from '../engine/answers.js';
import type {Match} from '../engine/match.js';
import {isClosing} from '../engine/remote.js';
import type {Snapshot} from '../engine/snapshot.js';
import type {Presenters} from '../games/presenters.js';
import type {LinkSession} from '../link/session.js';
import {describeLink, joinCommand} from '../link/status.js';
import {type Conversation, type Dialogue, yesNoQuestion} from './dialogue.js';
import {type Line, TOO_LONG} from './lines.js';
import type {PlainPresenter} from './presenter.js';

const REMATCH = yesNoQuestion('Do you want a rematch?');

const STOP_WAITING = '\nType resign to stop waiting, and end the game without them.';

/** A game over a link, line by line. News can come at any time, so it follows events and is not one conversation. */
export class RemoteDialogue {
	/** Set once there is nothing more to say or ask. */
	isDone = false;
	private shown: {readonly game: Match; readonly snapshot: Snapshot} | undefined;
	private status = '';
	/** The question that is waiting for a line. */
	private asking: Conversation | undefined;

	constructor(
		private readonly dialogue: Dialogue,
		private readonly session: LinkSession,
		private readonly presenters: Presenters<PlainPresenter>,
	) {}

	get wantsLine(): boolean {
		return this.asking !== undefined;
	}

	/** Prints what has happened since it was last called, and asks for a move if it is time. */
	catchUp(): void {
		const {session} = this;
		const {game} = session;
		if (!game || game.outbox.length === 0) {
			if (session.status === 'inviting') this.tell([], `Waiting for a friend to run:\n${joinCommand(session)}`);
			return;
		}
		const {snapshot} = game;
		const before = this.shown?.game === game ? this.shown.snapshot : snapshot;
		this.shown = {game, snapshot};
		const news = this.presenters(snapshot.game).turns?.describe(before.view, snapshot.view) ?? [];
		const isStranded = isClosing(snapshot.stage) && session.status !== 'connected';
		this.tell(news, `${describeLink(session, snapshot)}${isStranded ? STOP_WAITING : ''}`);
		const isAgreed = session.rematch.mine && session.rematch.theirs;
		if (snapshot.isOver && (session.status === 'failed' || (session.status === 'dropped' && !isAgreed)))
			this.isDone = true;
		else if (!this.asking && (snapshot.isOver ? !session.rematch.mine : snapshot.isMyMove)) this.ask(game);
	}

	/** Takes a line: the answer to the open question, or `resign` at any time. */
	take(line: Line): void {
		const {game} = this.session;
		const stage = game?.snapshot.stage;
		const canResign = stage === 'playing' || isClosing(stage);
		if (canResign && line !== TOO_LONG && tokenize(line).join() === 'resign') {
			this.dropQuestion();
			game?.play(stage === 'playing' ? {resign: true} : {stop: 'silent'});
		} else if (!this.asking)
			this.dialogue.say(`It is not your move. You can type ${canResign ? 'resign or ' : ''}quit.`);
		else if (this.asking.next(line).done) this.asking = undefined;
	}

	/** News cuts in on an open question, which is then asked again. A fleet that is half placed is left to go on. */
	private tell(news: readonly string[], status: string): void {
		const lines = [...news, ...(status === this.status || status === '' ? [] : [status])];
		const isPreparing = this.session.game?.snapshot.stage === 'preparing';
		if (lines.length === 0 || (this.asking && isPreparing)) return;
		this.status = status;
		this.dropQuestion();
		this.dialogue.say(...lines);
	}

	private dropQuestion(): void {
		if (this.asking) this.dialogue.say('');
		this.asking = undefined;
	}

	private ask(game: Match): void {
		const question = game.isOver ? this.askForRematch() : this.askForMove(game);
		if (!question.next().done) this.asking = question;
	}

	private *askForMove(game: Match): Conversation {
		const {turns} = this.presenters(game.snapshot.game);
		const move = turns && (yield* turns.ask(this.dialogue, game.snapshot));
		if (move && game.snapshot.isMyMove) game.play(move);
	}

	private *askForRematch(): Conversation {
		if (yield* this.dialogue.ask(REMATCH)) this.session.askForRematch();
		else this.isDone = true;
	}
}
