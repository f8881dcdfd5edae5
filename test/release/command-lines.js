import {words} from '../support/program.js';

const PEOPLE = 'paintball --opponent 7,3 --partner 2,7';
const BOATS = 'battleboats --boat 0,0,2,h --boat 5,5,1,v';
const SINK = '0 0\n0 0\n-1 12\n1 0\n5 5\n';
const SWEEP = Array.from({length: 100}, (_, index) => `${index % 10} ${Math.floor(index / 10)}\n`).join('');

const GAMES = [
	[PEOPLE, '2 7 P\n2 7 P\n7 3 O\n'],
	[`${PEOPLE} --no-banner`, '2 7 O'],
	[`${PEOPLE} --no-banner --debug`, '7 3 P\n'],
	[`${PEOPLE} --name Other --euid xyz0001 --course=`, 'x\n10 0\n1.5 2\n(3, 4)\nq\nopponent\r\n\n0,0 o\r1 1 o\n'],
	['paintball --seed maple-42 --scout', '0 0 p\n5 8 p\n5 8 p\n9 2 o\n'],
	['paintball --seed 007 --debug --partner 1,1', '1 1\n'],
	[['paintball', '--seed', '"two words"', '--debug']],
	["paintball --seed='x' --debug --plain --ascii --no-color --no-mouse"],
	['paintball --seed -1 --debug --debug'],
	['PAINTBALL --seed 1e3 --debug'],
	['paintball --seed true --debug'],
	['battleboats --daily --fleet 2'],
	['battleboats --seed maple-42', `\nn\n${SWEEP}`],
	['battleboats --seed 007', '0\n7\n6 6 6 6\nx\n3, 2\nmaybe\nYES\na b\n1\n1\n'],
	['battleboats --seed 0x10 --fleet 6,1,1 --debug', '4 4\n'],
	[BOATS, `y\n${SINK}`],
	[`${BOATS} --versus easy --seed 1`, `u\n9 9 h\n3 4 x\n0 9 h\nu\n(8, 9) H\n8 9 v\nr\nn\n${SINK}`],
	[`${BOATS} --versus normal --seed 2 --debug`, `r\n${SINK}`],
	[`${BOATS} --versus hard --seed 3`, `r y ${SINK}`],
	['battleboats --versus easy --seed 4 --fleet 3', `r n ${'-1 0\n'.repeat(100)}`],
	['battleboats --versus normal --seed 5', `3 2\nr n ${'9 9\n'.repeat(100)}`],
	['battleboats --versus hard --seed 6 --fleet 2,2', '0 0 h\n'],
	['--seed maple-42', 'chess\npaintball\n9 2 o\n'],
	['--seed maple-42', 'b\n2\ny\n'],
	['resume', `n\n${SWEEP}`],
	['resume --debug'],
];

/** Answers that sink nothing, so the computer plays a whole game. In a salvo of one, `1 1` is refused and skipped. */
const STRAYS = '-1 0\n'.repeat(250);
const SALVOS = '0 0\n1 1\ny\n'.repeat(100);

/** Whole games against each level, under each house rule. The computer's own fleet is printed at the end. */
const LEVEL_GAMES = ['easy', 'normal', 'hard'].flatMap(level => [
	...['--fleet 5,4,3,3,2', '--fleet 4,3,2 --size 12', '--fleet 4,3,2,1 --apart', '--fleet 4,3,2 --again'].map(rules => [
		`battleboats --versus ${level} --seed ${level} ${rules}`,
		`r n ${STRAYS}`,
	]),
	[`battleboats --versus ${level} --seed salvo --fleet 3,2 --salvo`, `r n ${SALVOS}`],
	[`battleboats --versus ${level} --seed all --fleet 3,2 --salvo --size 8 --apart`, `r n ${SALVOS}`],
]);

const HOUSE_GAMES = [
	['battleboats --seed 1 --size 15 --debug --fleet 6,1', '14 14\n15 15\n'],
	[`${BOATS} --apart --size 8`, `n\n${SINK}`],
	[`${BOATS} --versus easy --seed 1 --again`, `r n ${SINK}`],
	[`${BOATS} --versus hard --seed 1 --salvo`, 'r y 0 0 0 0 0 0 1 1 n 1 1 1 0 y 5 5 6 6 y\n'],
	['battleboats --versus friend --fleet 2 --seed 1', '0 0 h\n3 3 v\n3 3\n9 9\n3 4\n'],
	['battleboats --versus friend --fleet 2,1 --seed 1 --salvo', '0 0 h 5 5 h\n1 1 v 7 7 h\n0 0 1 1 y\nresign\n'],
];

const READING = [
	'checkoff',
	'checkoff paintball',
	'checkoff battleboats',
	'scores',
	'scores --json',
	'replay',
	'replay --debug',
	'replay missing.json',
	'replay .config/blindshot/profile.json',
	'profile',
];

const MISUSE = [
	'chess',
	'scout',
	'paintball extra',
	'paintball -- --debug',
	'checkoff chess',
	'--colour',
	'-x',
	'paintball --no-debug',
	'paintball --debug=yes',
	'paintball --seed a --seed b',
	'paintball --seed',
	'paintball --seed --debug',
	'paintball --seed=',
	`paintball --seed ${'x'.repeat(65)}`,
	'paintball --seed a --daily',
	'paintball --record=',
	'paintball --fleet 2',
	'paintball --opponent -1,0',
	'paintball --opponent 007',
	'paintball --opponent 1,1 --partner 1,1',
	'paintball --name a\x1bb',
	'battleboats --json',
	'battleboats --versus',
	'battleboats --versus expert',
	'battleboats --fleet 007',
	'battleboats --fleet 5 4',
	'battleboats --fleet 6,6,6,6',
	'battleboats --boat -1,0,2,h',
	'battleboats --boat 0,0,2',
	'battleboats --boat 0,0,2,h --boat 1,0,2,v',
	'battleboats --boat 0,0,2,h --fleet 2',
	'battleboats --size 7',
	'battleboats --salvo',
	'battleboats --versus easy --salvo --again',
	'battleboats --apart --boat 0,0,2,h --boat 2,1,2,v',
	'battleboats --look oil',
	'host --seed 1',
	'join',
	'join fern',
];

/** The scores show a calendar that ends today, so they are always asked for at the time of pinning. */
const timeFor = args => (words(args)[0] === 'scores' ? {time: new Date().toISOString()} : {});
const line = (args, input = '') => ({args: words(args), input, ...timeFor(args)});

/** Each item is some command lines, run in turn in one copy of the used home, or in an empty one. */
export const SCRIPTS = [
	...[...GAMES, ...LEVEL_GAMES, ...HOUSE_GAMES].map(([args, input]) => ({lines: [line(args, input)]})),
	...[...READING, ...MISUSE].map(args => ({lines: [line(args)]})),
	{isEmpty: true, lines: ['scores', 'scores --json', 'resume', 'replay'].map(args => line(args))},
	{writes: true, lines: [line('profile --name Renamed --euid 007 --email='), line('profile')]},
	...[
		line(`${PEOPLE} --scout --seed 1`, '0 0 p\n7 3 o\n'),
		line('battleboats --seed 1 --fleet 3 --debug', '0 0\n'),
		line(`${BOATS} --versus normal --seed 1`, `r n ${SINK}`),
		line('replay'),
	].map(({args, input}) => ({
		writes: true,
		lines: [line([...args, '--record', 'game.json'], input), line('replay game.json')],
	})),
];
