// A bot for the tests. It shoots every cell in turn, and logs what it reads. Its argument picks a way to misbehave.
const {appendFileSync} = require('node:fs');
const [mode, log] = process.argv.slice(2);
let [shots, games] = [0, 0];

const ANSWERS = {
	sloppy: {place: ' RANDOM \r', shoot: (x, y) => `\n  ${x} ,  ${y}\r`},
	placed: {place: '0 0 h 0,1 V'},
	overlapping: {place: '0 0 H 0 0 V'},
	chatty: {shoot: () => '\x1b[2Jmy shot is'},
	stuck: {shoot: () => '-1 0'},
};

require('node:readline')
	.createInterface({input: process.stdin})
	.on('line', line => {
		if (log) appendFileSync(log, `${line}\n`);
		const {place = 'random', shoot = (x, y) => `${x} ${y}`} = ANSWERS[mode] ?? {};
		if (line.startsWith('game')) [shots, games] = [0, games + 1];
		if (line === 'place') console.log(place);
		if (line !== 'shoot' || mode === 'silent') return;
		if (mode === 'quitting' && shots === 60) process.exit(1);
		if (mode === 'crashing' || (mode === 'tiring' && games === 2)) throw new Error('out of ideas');
		console.log(shoot(shots % 10, Math.floor(shots++ / 10)));
	});
