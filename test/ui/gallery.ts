import {vi} from 'vitest';
import {scoresScreen} from '../../source/app/start.js';
import {createChecker} from '../../source/features/check/checker.js';
import {BUILD} from '../../source/features/check/results.js';
import {checkForm} from '../../source/features/check/screens/screen.js';
import {roomScreen} from '../../source/features/classroom/screens/screen.js';
import {watchScreen} from '../../source/features/classroom/screens/watch-screen.js';
import {GradingFolder} from '../../source/features/grade/folder.js';
import {Grading} from '../../source/features/grade/grading.js';
import {classScreen} from '../../source/features/grade/screens/screen.js';
import {PAINTBALL} from '../../source/games/paintball/definition.js';
import {toStudent} from '../../source/system/students.js';
import {roomWith} from '../features/classroom/room.js';
import {watch} from '../features/demo/watch.js';
import {driveToDeadEnd} from '../games/battleboats/house-rules/dead-end.js';
import {fixture} from '../support/home.js';
import {scratch} from '../support/program.js';
import {boat, drive, driveGame, driveRecord, driveReplay, testApp} from '../support/screens.js';

const LONG_SEED = 'seed'.repeat(16);
const LONG_PROFILE = {
	name: '山田'.repeat(32),
	email: 'e'.repeat(64),
	department: 'd'.repeat(64),
	course: 'c'.repeat(64),
};
const TEN_BOATS = {game: 'battleboats', fleet: [6, 3, 2, 2, 2, 1, 1, 1, 1, 1]};
const TWO_BOATS = {game: 'battleboats', boats: [boat(0, 0, 2, 'h'), boat(5, 5, 1, 'h')]};
const COLUMNS = [1, 2, 2, 2, 2, 2, 2, 2, 1, 2].map((length, x) => boat(x, 0, length, 'v'));
const PEOPLE = {game: 'paintball', opponent: {x: 7, y: 3}, partner: {x: 2, y: 7}};

const menu = (app = testApp()) => drive(app.menu());
const sea = options => driveGame(TWO_BOATS, options);
const field = options => driveGame(PEOPLE, options);
const scout = options => driveGame({...PEOPLE, scout: true}, options);
const house = (rules, options) => driveGame({...TWO_BOATS, ...rules}, options);
const versus = options => driveGame({...TWO_BOATS, versus: 'normal'}, options);

const puzzle = (level, options) => driveGame({game: 'puzzle', level}, {seed: '2', ...options});

/** A home with games both finished and not. */
function played() {
	const app = testApp();
	driveGame({game: 'battleboats', fleet: [1]}, {app})
		.press('t\r'.repeat(100))
		.settle();
	driveGame({game: 'paintball'}, {app}).press('olpjo');
	sea({app, seed: LONG_SEED}).press('4 4\r');
	field({app}).press('o');
	return app;
}

vi.mock('../../source/features/check/checker.js', () => ({createChecker: vi.fn()}));

/** A check that has got as far as this, and never ends. */
function checking(progress) {
	vi.mocked(createChecker).mockReturnValue(
		(_path, {onProgress}) => new Promise(() => progress && onProgress(progress)),
	);
	return drive(checkForm(testApp())).press('\r');
}

/** The checklist of a program that breaks one rule. */
function checked() {
	const {game, view} = sea().press('\r').screen.element.props.aim.snapshot;
	const steps = [{input: '0 0', output: 'hit', view}];
	const checks = [
		{...BUILD, status: 'passed'},
		{id: 'repeat', rule: 'A repeat is a miss.', status: 'failed', expected: 'miss', actual: 'hit', steps},
	];
	return checking({path: '.', game, checks, byHand: ['Each file has a header.']});
}

/** Thirty students, of whom a third pass, a third fail a check and a third need a person. */
function graded() {
	const students = Array.from({length: 30}, (_, index) => toStudent(`${LONG_PROFILE.name}${index}`, ''));
	const folder = new GradingFolder(scratch(), []);
	const checked = students.map((student, index) => {
		const status = ['passed', 'failed', 'unknown'][index % 3];
		const miss = {id: 'miss', rule: 'A miss costs one of three tries.', status, actual: 'It said 3.'};
		const outcome = {fingerprint: status, game: PAINTBALL.name, checks: [{...BUILD, status: 'passed'}, miss]};
		folder.saveResults(status, {...outcome, byHand: []});
		return {student, outcome};
	});
	return drive(classScreen({app: testApp(), grading: new Grading(folder, checked, PAINTBALL, 'Homework 2')}));
}

/** A screen of a class in which two members are in the middle of a game. */
function inClass(screen) {
	const [app, {host, guest}] = [testApp(), fixture('class-1')];
	const filesOf = side => ({'game-0123456789abcdef.json': {...side, isAway: false, moves: side.moves.slice(0, 20)}});
	const driver = drive(screen(app, roomWith(filesOf(host), filesOf(guest)), app.menu)).wait();
	// On a busy machine, the ladder takes more than one slice of time.
	while (driver.screen.tickIn === 0) driver.wait();
	// Watching polls for ever, so it never settles.
	return Object.assign(driver, {settle: () => driver});
}

const STATUS = /Target \d \d Turns \d Sunk \d\/\d/;
const WIDE_STATUS = /Target \d+ \d+ Turns \d Sunk \d+\/\d+/;
const TRIES = /Target \d \d Tries \d/;
const PAIR_STATUS = /Target \d+ \d+ Turns \d/;
const REPLY = /(Normal|Hard|Easy) (miss|hit|sunk) at \d \d Sunk \d\/\d/;
const QUESTION = [
	'Do you want to attack your Opponent or find your Partner:',
	'attack the opponent',
	'find the partner',
];

/** Every kind of screen: how to reach it, and the words that no window may cut. Those that are `aimed` take clicks. */
export const GALLERY = [
	{name: 'the menu', open: menu, whole: ['▸', 'Battleboats', 'Checkoff', 'Grade a class', 'Help']},
	{name: "the menu's short list", open: () => menu().choose('Battleboats'), whole: ['▸ Alone', 'Against hard']},
	{name: 'the end of a full menu', open: () => menu(played()).press('k'), whole: ['Resume', '▸ Help']},
	{
		name: 'set-up',
		open: () => menu().setUp('Battleboats', 'Against normal').press('\t\t\t'),
		whole: ['Seed'],
	},
	{
		name: 'refused set-up',
		open: () => menu().setUp('Battleboats', 'Alone').press('7\r'),
		whole: ['length is 1 to 6, not 7'],
	},
	{name: 'the profile', open: () => menu(testApp({profile: LONG_PROFILE})).press('i'), whole: ['▸ Name']},
	{name: 'settings', open: () => menu().choose('Settings'), whole: ['picture', '[text]']},
	{name: 'help', open: () => menu().press('?'), whole: ['Keys']},
	{name: 'saved games', open: () => menu(played()).press('sjx'), whole: ['Discard this game?']},
	{name: 'no scores', open: () => menu().choose('Scores'), whole: ['No finished games']},
	{name: 'scores', open: (app = played()) => drive(scoresScreen(app, app.menu)), whole: ['Battleboats']},
	{name: 'history', open: () => menu(played()).choose('Scores').settle().press('\t'), whole: ['1 of 2']},
	{
		name: 'a finished daily',
		open: () => driveGame({game: 'battleboats'}, {seed: '2026-01-02'}).press(`ty${'\rt'.repeat(70)}`),
		whole: ['All boats are sunk', /Par \d+/, /Aim A/, 'Streak', 'Unranked hints', /Next board at \d\d:\d\d/],
	},
	{name: 'placement', open: () => driveGame({...TEN_BOATS, versus: 'easy'}), whole: ['Place your boat of length 6']},
	{name: 'a collision', open: () => versus().press('\rk'), whole: [/overlaps the boat of length 2 at 0 0/]},
	{name: 'a long seed', open: () => driveGame(TEN_BOATS, {seed: LONG_SEED}), whole: [STATUS], aimed: true},
	{name: 'a sinking', open: () => sea().press('5 5\rk'), whole: [STATUS, /at 5 5.*is down/], aimed: true},
	{name: 'heat and a hint', open: () => sea().press('\rmt'), whole: [STATUS, 'at 0 0'], aimed: true},
	{
		name: 'debug',
		open: () => driveGame(TEN_BOATS, {debug: true}).press('-1 0\r'),
		whole: [STATUS, 'miss'],
		aimed: true,
	},
	{
		name: 'the debug question',
		open: () => driveGame(TEN_BOATS).press('\rd'),
		whole: [STATUS, /Show what is hidden\?.*unranked\. y yes n no/],
	},
	{name: 'a refusal', open: () => sea().press('3 q\r'), whole: [STATUS, /"3 q" is not.*x then y.*\(x y\): 3 q/]},
	{name: 'a sunk fleet', open: () => sea().press('\rl\r5 5\r'), whole: ['All boats are sunk', /Par \d+/, 'Aim']},
	{
		name: 'Versus',
		open: () => versus().press('a\r5 5\rmk'),
		whole: ['Your turn', PAIR_STATUS, 'You sunk at 5 5 Sunk 1/2', REPLY],
		aimed: true,
	},
	{name: 'a question in Versus', open: () => versus().press('a\r3 q\r'), whole: [PAIR_STATUS, '(x y): 3 q']},
	{
		name: 'a lost Versus',
		open: () => versus().press(`a\r${'-1 0\r'.repeat(100)}`),
		whole: ['You lose', '2 boats left to sink'],
	},
	{
		name: 'a preset',
		open: () => menu().setUp('Battleboats', 'Against normal').press('\t\t\to'),
		whole: ['House rules', '[ocean]'],
	},
	{name: '8×8', open: () => house({size: '8', apart: true}).press('5 5\rk'), whole: [STATUS, 'is down'], aimed: true},
	{
		name: '15×15',
		open: () => house({size: '15'}).press('2 14\rmk'),
		whole: [WIDE_STATUS, 'at 2 14'],
		aimed: true,
	},
	{name: 'placement on 15×15', open: () => house({size: '15', versus: 'easy'}), whole: ['Place your boat of length 2']},
	{
		name: 'a dead end',
		open: driveToDeadEnd,
		whole: ['No room is left for a boat of length 6. Take a boat back.'],
	},
	{
		name: 'a salvo on 15×15',
		open: () => house({size: '15', versus: 'normal', salvo: true}).press('a\r5 5\r0 0\rf2 14\r'),
		whole: [PAIR_STATUS, 'sunk at 5 5 (the 1-boat); hit at 0 0', /Normal .*(miss|hit)/, 'Marked 1 of 2.'],
		aimed: true,
	},
	{
		name: 'a salvo of ten',
		open: () => house({boats: COLUMNS, versus: 'hard', salvo: true}).press(`a\r${'\rl'.repeat(10)}fj\r`),
		whole: [PAIR_STATUS, /sunk at 0 0.*9 0 .*Hard /, 'Marked 1 of'],
	},
	{
		name: 'two players on 8×8',
		open: () =>
			driveGame({game: 'battleboats', fleet: [2], size: '8', versus: 'friend', again: true}).press('y\r\ry\r\r\r'),
		whole: [PAIR_STATUS, 'Player 1, your turn', 'Shoot again.'],
	},
	{name: 'help on a salvo', open: () => house({apart: true, versus: 'easy', salvo: true}).press('a\r?'), whole: []},
	{name: "a puzzle's lesson", open: () => puzzle('hard'), whole: ['Time 0:00', /Lesson Find the fleet.*Enter marks/]},
	{
		name: "a puzzle's hint",
		open: () => puzzle('normal').press('t\r'.repeat(8)).press('t'),
		whole: ['Time 0:00', /Hint .*Enter marks/],
	},
	{name: 'a refused mark', open: () => puzzle('easy').press('7 7 b\r'), whole: ['off the board', 'Your move: 7 7 b']},
	{
		name: 'a solved puzzle',
		open: () => driveRecord(fixture('record-3-puzzle')),
		whole: ['SOLVED'],
	},
	{name: "a puzzle's replay", open: () => driveReplay(fixture('record-3-puzzle')).press('ll'), whole: [/Time 0:\d\d/]},
	{name: "a puzzle's help", open: () => puzzle('easy').press('?'), whole: ['Keys']},
	{name: 'a long banner', open: () => field({app: testApp({profile: LONG_PROFILE})}), whole: [TRIES], aimed: true},
	{name: "Paintball's question", open: () => field().press('ol\rx'), whole: [TRIES, 'Wrong choice', ...QUESTION]},
	{
		name: 'a cheat',
		open: () => field().press('2 7 p\rkp'),
		whole: [TRIES, /don't cheat.*5 tries remaining/],
		aimed: true,
	},
	{name: 'Scout', open: () => scout({debug: true}).press('ot'), whole: [TRIES, /missed.*your partner 7/], aimed: true},
	{name: 'lost Paintball', open: () => field().press('2 7 o\r'), whole: ['Oops, you shot your partner. Game over!!!']},
	{
		name: 'a replay',
		open: () => driveReplay(fixture('record-1-battleboats')).press('ll'),
		whole: [STATUS, 'at 0 0'],
	},
	{
		name: 'a Versus replay',
		open: () => driveReplay(fixture('record-2-versus')).press('ll'),
		whole: [PAIR_STATUS, REPLY],
	},
	{
		name: 'a review',
		open: () => driveReplay(fixture('record-1-battleboats')).press('v'),
		whole: [/Aim .*\d\.\d turns lost/, /Luck \w+ [\d.]+ turns/, /▸ Turn \d+ Shot/],
	},
	{
		name: 'a second try',
		open: () => driveReplay(fixture('record-1-battleboats')).press('v').settle().press('\r\r'),
		whole: [/The hint: \d \d/],
	},
	{
		name: 'a costly shot',
		open: () => driveReplay(fixture('record-1-battleboats')).press('mn'),
		whole: [STATUS, /Better: \d \d/],
	},
	{name: 'the host form', open: () => menu().choose('A friend', 'Host').press('\t'), whole: ['[this machine]']},
	{
		name: 'a mistyped code',
		open: () => menu().choose('A friend', 'Join').press('1-fern\r'),
		whole: ['it has 5 words, not 1'],
	},
	{name: 'a wait', open: () => menu().choose('A friend', 'One keyboard'), whole: ['Player 2, look away.']},
	{name: 'a Paintball demo', open: () => watch().press('\r\r\r'), whole: ['✓ 7a.']},
	{
		name: 'a Battleboats demo',
		open: () => watch({}, 'battleboats').press('\x1b[C\x1b[C\r'),
		whole: ['✓ A shot at water'],
	},
	{name: 'the checklist', open: () => watch().press('c'), whole: ['not run']},
	{name: 'the check form', open: () => drive(checkForm(testApp())), whole: ['File or folder']},
	{name: 'a check under way', open: () => checking(), whole: []},
	{name: "a check's results", open: checked, whole: ['A repeat is a miss.']},
	{name: "a check's steps", open: () => checked().press('\r'), whole: ['> 0 0']},
	{name: 'a graded class', open: graded, whole: ['20 final, 10 need you', 'Most missed']},
	{name: "a student's points", open: () => graded().press('\r'), whole: ['▸ ? miss', 'It needs you']},
	{name: 'a decision', open: () => graded().press('\r\r'), whole: ['Points of 5']},
	{name: 'the room', open: () => inClass(roomScreen), whole: ['Wait for a game yourself', 'user1 vs user2']},
	{name: 'the ladder', open: () => inClass(roomScreen).press('\t'), whole: ['Rating', 'user3 1500']},
	{name: 'a watched game', open: () => inClass(watchScreen), whole: [/(hit|miss) at \d \d/]},
	{name: 'no review', open: () => field().press('2 7 o\rv'), whole: [/no review.*Try Scout\./]},
];
