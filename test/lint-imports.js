// Checks the direction of every import in source/, type-only ones included. Biome checks for cycles.
import {readdirSync, readFileSync} from 'node:fs';
import {dirname, join} from 'node:path';

/** The folders from the bottom up. A folder may import only from itself and from earlier rows. */
const LAYERS = [
	['engine', 'text', 'terminal'],
	['process', 'profile', 'scores', 'link'],
	['storage', 'checkoff'],
	['classroom', 'check', 'arena'],
	['play'],
	['plain', 'ui'],
	['games'],
	['commands', 'index.ts'],
	['cli.ts', 'build'],
];

const topOf = path => path.split('/')[0];
const layerOf = path => LAYERS.findIndex(names => names.includes(topOf(path)));
const gameOf = path => /^games\/(\w+)\//.exec(path)?.[1];
const isRules = path => /^games\/\w+\/rules\//.test(path);

/** Each rule says whether an import breaks it. */
const RULES = {
	'imports run one way': (from, to) => topOf(from) !== topOf(to) && layerOf(to) >= layerOf(from),
	'every folder has a layer': from => layerOf(from) === -1,
	"only the list and the library import a game's files": (from, to) =>
		gameOf(to) && gameOf(to) !== gameOf(from) && !['games/list.ts', 'index.ts'].includes(from),
	"a game's rules import only the engine": (from, to) =>
		isRules(from) && !isRules(to) && !['engine', 'npm'].includes(topOf(to)),
	'plain mode does not save': (from, to) => topOf(from) === 'plain' && ['storage', 'play'].includes(topOf(to)),
	'only screens use Ink': (from, to) => /^npm\/(ink|react)/.test(to) && !/^(ui|build|games\/\w+\/screen)\//.test(from),
};

for (const from of readdirSync('source', {recursive: true}).filter(path => /\.tsx?$/.test(path))) {
	for (const [, target] of readFileSync(join('source', from), 'utf8').matchAll(
		/(?:from |import\(|^import )'(.+?)'/gm,
	)) {
		const to = target.startsWith('.') ? join(dirname(from), target) : `npm/${target}`;
		for (const [rule, isBroken] of Object.entries(RULES)) {
			if (!isBroken(from, to)) continue;
			console.error(`source/${from} imports ${target}, but ${rule}. See docs/architecture.md.`);
			process.exitCode = 1;
		}
	}
}
