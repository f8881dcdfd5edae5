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

const READING = [
	'checkoff',
	'checkoff paintball',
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
];

const line = (args, input = '') => ({args: words(args), input});

/** Each item is some command lines, run in turn in one copy of the used home, or in an empty one. */
export const SCRIPTS = [
	...GAMES.map(([args, input]) => ({lines: [line(args, input)]})),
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
