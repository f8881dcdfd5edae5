import {Problem} from '../../../engine/problem.js';
import {BATTLEBOATS} from '../../../games/battleboats/definition.js';
import {IS_SOURCE} from '../../../system/submission.js';
import type {Assignment, Context, Sources, Verdict} from '../assignment.js';
import {fileNamed} from '../sources.js';
import {LENIENT_DIALECTS} from '../visual-studio/stand-ins.js';
import {blockedBy, checkClasses} from './class-checks.js';
import driver from './driver.cpp';
import {checkProgram} from './program-check.js';
import spy from './spy.cpp';
import {addSpy, dropComments} from './spy.js';

const RULES = {
	intersects: 'Two boats intersect when they share a cell.',
	placement: 'Boats are placed at random, on the board, and never overlap.',
	getBoat: 'getBoat gives the boat on a cell, or nullptr.',
	hit: 'hit marks the segment on that cell, if the boat covers it.',
	isHit: 'isHit is true only where the boat has been hit.',
	isSunk: 'isSunk is true once every segment has been hit.',
	shot: 'shot hits a boat, and is true only for a boat that was not yet shot there.',
	turns: 'Every shot counts as a turn, even a repeat or one off the board.',
	isRevealed: 'isRevealed is true for a cell that was shot, and false off the board.',
	getBoatsSunk: 'getBoatsSunk counts the boats that are sunk.',
	program: 'The whole program builds, and has an interface for playing.',
	debug: 'After set-up it asks about the board. Y prints the cheat board, and nothing else does.',
	fog: 'The fog board comes before each turn, also in debug mode.',
	results: 'A shot gives miss, hit or sunk. A repeat or one off the board is a miss, and takes a turn.',
	ending: 'The game ends with the last boat, and reports the number of turns.',
};

async function* check(context: Context): AsyncGenerator<readonly [string, Verdict]> {
	const failed = new Set<string>();
	// The program is played while the classes are checked. Should it stop, that is thrown below, where it is awaited.
	const playing = checkProgram(context);
	playing.catch(() => {});
	for await (const [id, verdict] of context.driver ? checkClasses(context.driver) : []) {
		if (verdict.status === 'failed') failed.add(id);
		yield [id, verdict];
	}
	for (const [id, {suspects, ...verdict}] of Object.entries(await playing)) {
		const suspect = suspects?.find(other => failed.has(other));
		if (verdict.status === 'failed' && !suspect) failed.add(id);
		yield [id, suspect && verdict.status !== 'passed' ? blockedBy(suspect) : verdict];
	}
}

/** The file with the game's `main`, and the files that may help it. Old copies and other programs are left out. */
function findInterface(sources: Sources, classFiles: readonly string[]): string[] {
	const code = (name: string): string => dropComments(sources.get(name) ?? '');
	const hasMain = (name: string): boolean => /\b(int|void)\s+(_t)?main\s*\(/.test(code(name));
	const others = [...sources.keys()].filter(name => IS_SOURCE.test(name) && !classFiles.includes(name)).sort();
	const originals = others.filter(name => !/\b(BattleBoat\w*)::\1\b/.test(code(name)) && !/ - Copy/.test(name));
	const rank = (name: string): number => [/\b(cin|scanf)\b/, /\bshot\b/].filter(sign => sign.test(code(name))).length;
	const mains = originals.filter(hasMain).sort((a, b) => rank(b) - rank(a));
	return [...mains.slice(0, classFiles.some(hasMain) ? 0 : 1), ...originals.filter(name => !hasMain(name))];
}

const CLASSES = ['BattleBoat', 'BattleBoatBoard', 'BattleBoatsGame'];

function entryFiles(sources: Sources): string[] | Problem | undefined {
	const wanted = CLASSES.flatMap(name => [`${name}.h`, `${name}.cpp`]);
	const missing = wanted.filter(name => !fileNamed(sources, name));
	if (missing.length === wanted.length) return undefined;
	if (missing.length > 0)
		return new Problem(`It lacks ${missing.join(', ')}. Check a folder that holds all three classes.`);
	const classFiles = wanted.flatMap(name => fileNamed(sources, name) ?? []).filter(name => IS_SOURCE.test(name));
	return [...classFiles, ...findInterface(sources, classFiles)];
}

/** An integer constant that a class declares but never defines. Visual Studio links those, and g++ does not. */
const UNDEFINED_CONSTANT =
	/\b(static\s+const|const\s+static)\b(?=\s+(unsigned|int|short|long|size_t|std::size_t)\b[\w\s]{0,200}[={][^(;]{0,200};)/g;

function adapt(text: string, name: string): string {
	return IS_SOURCE.test(name) ? text : text.replace(UNDEFINED_CONSTANT, 'static constexpr');
}

export const assignment: Assignment = {
	game: BATTLEBOATS,
	rules: RULES,
	byHand: ['The quality of the comments, and of the design.'],
	entryFiles,
	dialects: [['-std=gnu++17'], ...LENIENT_DIALECTS],
	driver: `${spy}#line 1\n${driver}`,
	adapt: (text, name, sources) => addSpy(adapt(text, name), name, sources),
	check,
};
