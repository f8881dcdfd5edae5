import {LOOKS} from './looks.js';
import {reportRatio} from './report.js';
import {measureBusyKey, measureStockKey} from './speed.js';

const ROUNDS = 11;

const GAMES = [
	{name: 'the default fleet', look: LOOKS.text, flags: []},
	{name: 'ten boats apart', look: LOOKS.large, flags: ['--apart', '--fleet', '4,3,3,2,2,2,1,1,1,1']},
];

/** Keys on the largest board, while its heat map is being worked out. */
export async function benchLargeBoard() {
	const stock = [];
	const times = GAMES.map(() => []);
	for (let round = 0; round < ROUNDS; round++) {
		stock.push(await measureStockKey());
		for (const [index, {look, flags}] of GAMES.entries())
			times[index].push(await measureBusyKey(look, ['--size', '15', ...flags]));
	}
	for (const [index, {name, look}] of GAMES.entries()) {
		const target = {unit: 'ms', baseline: 'stock Ink', atMost: look.atMost.key};
		reportRatio(`${look.name}: key on 15×15 with the heat map at work, ${name}`, times[index], stock, target);
	}
}
