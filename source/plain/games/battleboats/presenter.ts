import {parsePoint, parseYesNo} from '../../../engine/answers.js';
import {formatPoint} from '../../../engine/grid.js';
import {Problem} from '../../../engine/problem.js';
import {parseFleet} from '../../../games/battleboats/answers.js';
import {cheatBoard, fogBoard} from '../../../games/battleboats/boards.js';
import {DEFAULT_FLEET} from '../../../games/battleboats/fleet.js';
import type {SeaChoices} from '../../../games/battleboats/options.js';
import type {SeaMove, SeaView} from '../../../games/battleboats/rules.js';
import {describeEnd, describeReply, SHOT_PROMPT} from '../../../games/battleboats/wording.js';
import {DEBUG_QUESTION} from '../../../games/options.js';
import type {LiveGame} from '../../../play/live-game.js';
import {type Conversation, type Dialogue, locationQuestion, type Question} from '../../dialogue.js';
import type {PlainPresenter} from '../../presenter.js';
import {placeFleet} from './placing.js';

/** The answer runs to the end of its line, or to a Y or N for the next question. */
const FLEET: Question<readonly number[]> = {
	prompt: `Enter the boat lengths (empty for ${DEFAULT_FLEET.join(' ')}): `,
	isSettled: (_tokens, next) => next === undefined || !(parseYesNo([next]) instanceof Problem),
	parse: parseFleet,
	format: fleet => fleet.join(' '),
};

const SEE_BOARD: Question<boolean> = {
	prompt: `${DEBUG_QUESTION} (Y/N): `,
	parse: parseYesNo,
	format: yes => (yes ? 'Y' : 'N'),
};

const SHOT = locationQuestion(SHOT_PROMPT, parsePoint);

const hasBoats = ({boat = []}: SeaChoices): boolean => boat.length > 0;

function boardsOf({home, enemy}: SeaView): string[] {
	const theirs = enemy.boats ? [cheatBoard(enemy, enemy.boats), fogBoard(enemy)] : [fogBoard(enemy)];
	return home?.boats ? ['Your fleet:', cheatBoard(home, home.boats), 'Enemy waters:', ...theirs] : theirs;
}

function* play(dialogue: Dialogue, game: LiveGame<SeaMove, SeaView>, debug: boolean): Conversation {
	const view = (): SeaView => game.snapshot.view;
	if (view().isPlacing) game.play({boats: yield* placeFleet(dialogue, view().enemy, game.snapshot.seed)});
	game.setDebug(debug || (yield* dialogue.ask(SEE_BOARD)));
	while (!game.isOver) {
		if (game.advance()) {
			dialogue.say(...(view().home?.latest.slice(-1).map(describeReply) ?? []));
		} else {
			dialogue.say(...boardsOf(view()));
			game.play(yield* dialogue.ask(SHOT));
			dialogue.say(view().enemy.latest.at(-1)?.result ?? '');
		}
	}
	dialogue.say(describeEnd(view()));
	const {outcome, enemy} = view();
	if (outcome === 'lost' && enemy.boats) dialogue.say("The computer's fleet:", cheatBoard(enemy, enemy.boats));
}

/** Battleboats, as its handout prints it. */
export const presenter: PlainPresenter<SeaMove, SeaView> = {
	showsSeed: (choices: SeaChoices) => !hasBoats(choices) || choices.versus !== undefined,
	*complete(dialogue, choices: SeaChoices) {
		if (choices.fleet !== undefined || hasBoats(choices)) return choices;
		return {...choices, fleet: FLEET.format(yield* dialogue.ask(FLEET))};
	},
	play,
	debugAnswer: SEE_BOARD.format,
	answerFor: move => ('boats' in move ? '' : formatPoint(move)),
};
