// Checks the direction of every import in source/, type-only ones included. Biome checks for cycles.
import {readdirSync, readFileSync} from 'node:fs';
import {dirname, join} from 'node:path';

/** The folders from the bottom up. A folder may import only from itself and from earlier rows. */
const LAYERS = [
	['engine', 'terminal'],
	['system'],
	['link'],
	['saves'],
	['plain', 'ui'],
	['games'],
	['features'],
	['app', 'index.ts'],
	['cli.ts', 'build'],
];

/** The games and features that may import another's files. */
const BUILDS_ON = {
	'games/battleboats': 'games/boats',
	'games/puzzle': 'games/boats',
	'features/grade': 'features/check',
};

const topOf = path => path.split('/')[0];
const layerOf = path => LAYERS.findIndex(names => names.includes(topOf(path)));
/** The folder of the game or feature that a file belongs to. */
const ownerOf = path => /^(games|features)\/\w+(?=\/)/.exec(path)?.[0];
const isForeign = (from, to) => ownerOf(to) && ![ownerOf(from), BUILDS_ON[ownerOf(from)]].includes(ownerOf(to));
const isRules = path => /^games\/(\w+\/rules\/|boats\/[^/]+$)/.test(path);

/** Each rule says whether an import breaks it. */
const RULES = {
	'imports run one way': (from, to) => topOf(from) !== topOf(to) && layerOf(to) >= layerOf(from),
	'every folder has a layer': from => layerOf(from) === -1,
	"only the list of features imports a feature's files": (from, to) =>
		topOf(to) === 'features' && isForeign(from, to) && from !== 'app/features.ts',
	"only the list of games, the library and the features import a game's files": (from, to) =>
		topOf(to) === 'games' && isForeign(from, to) && !/^(app\/games\.ts|index\.ts|features\/)/.test(from),
	"a game's rules import only the engine": (from, to) =>
		isRules(from) && !isRules(to) && !['engine', 'npm'].includes(topOf(to)),
	'only screens use Ink': (from, to) =>
		/^npm\/(ink|react)/.test(to) && !/^(ui|build|app\/menu)\/|\/screens?\//.test(from),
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
