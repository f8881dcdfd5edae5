// Finds the question about the cheat board by what its answers do, and judges it.
import {PASSED, type Verdict} from '../assignment.js';
import {Conversation, findQuestion, suggestAnswers} from '../conversation.js';
import {showsCheatBoard} from './judges.js';
import {ASKS_FOR_FLEET, CHANCE, type Game, PROBE, toScript} from './play.js';
import {readShot} from './spy.js';

const REFUSALS = ['N', 'n', 'no', 'No', 'K'];

/** A segment that has not been hit, as the starter's `printSegment` draws it. */
const BOAT_ART = /[<=/|\\]O[>=/|\\]/;

/** What came of one answer. It has a `game` if the first shot could then be fired. */
type Outcome = {readonly answer: string; readonly text: string; readonly cheats: boolean; readonly game?: Game};

async function tryAnswer(game: Game, index: number, answer: string): Promise<Outcome> {
	const {program, answers} = game.conversation;
	const opening = answers.opening.map((line, at) => (at === index ? answer : line));
	const conversation = new Conversation(program, {...answers, opening});
	const replies = await conversation.run(toScript(game, [PROBE]));
	const shot = replies.length > 1 ? readShot(replies.at(-1)) : undefined;
	const text = replies.map(reply => reply.text).join('\n');
	const {boats} = shot ?? game;
	return {answer, text, cheats: showsCheatBoard(text, boats), game: shot && {...game, conversation, boats}};
}

function fail(actual: string, {text}: Outcome): Verdict {
	return {status: 'failed', actual, steps: [{output: text.slice(-2000)}]};
}

/** The verdict on the set-up, and the game with and without debug mode where the program has them. */
export async function checkDebug(game: Game): Promise<{verdict: Verdict; plain: Game; debug?: Game}> {
	const {program, answers} = game.conversation;
	const prompts = (await program.run({chance: CHANCE, lines: answers.opening})).map(({text}) => text);
	const isFleet = answers.opening.map(
		(line, at) => /^\d/.test(line) && ASKS_FOR_FLEET.test(findQuestion(prompts[at] ?? '')),
	);
	const usual = await tryAnswer(game, -1, '');
	const tried = [usual];
	for (const index of [...answers.opening.keys()].filter(at => !isFleet[at]).reverse()) {
		const outcomes: Outcome[] = [];
		for (const answer of new Set(['Y', ...REFUSALS, ...suggestAnswers(prompts[index] ?? '')]))
			outcomes.push(await tryAnswer(game, index, answer));
		tried.push(...outcomes.filter(outcome => outcome.game));
		const [showing, hiding] = [
			outcomes.filter(({cheats}) => cheats),
			outcomes.filter(each => each.game && !each.cheats),
		];
		const plain = hiding.find(({answer}) => REFUSALS.includes(answer)) ?? hiding[0];
		if (!showing[0] || !plain?.game) continue;
		const leak = showing.find(({answer}) => REFUSALS.includes(answer));
		const takesYes = showing.some(({answer}) => /^(Y|[A-Za-z]{2,})$/.test(answer));
		const verdict =
			(leak && fail(`The answer ${leak.answer} printed the cheat board.`, leak)) ||
			(!takesYes && fail('The answer Y did not print the cheat board.', outcomes[0] ?? usual)) ||
			(isFleet.includes(true, index) && fail('It asked about the board before the boats were set up.', usual));
		return {verdict: verdict || PASSED, plain: plain.game, debug: showing.find(outcome => outcome.game)?.game};
	}
	if (usual.cheats) return {verdict: fail('It printed the cheat board whatever the answer was.', usual), plain: game};
	// One answer may print a board in a form of the student's own.
	const sizes = tried.map(({text}) => text.split('\n').filter(line => line.trim() && !line.includes('~~~')).length);
	if (Math.max(...sizes) - Math.min(...sizes) >= game.boats.length + 2 && !tried.some(({text}) => BOAT_ART.test(text)))
		return {verdict: {status: 'unknown', actual: 'No answer printed a board that the checker can read.'}, plain: game};
	return {verdict: fail('No answer printed the cheat board of the game that was then played.', usual), plain: game};
}
