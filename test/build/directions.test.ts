import {spawnSync} from 'node:child_process';
import {mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {dirname, join, relative} from 'node:path';
import {expect, test} from 'vitest';
import {ROOT, scratch} from '../support/program.js';

const ROWS = [...readFileSync(join(ROOT, 'docs/architecture.md'), 'utf8').matchAll(/^\| `(\w+)\/` \|.*\|(.*)\|$/gm)];
const FOLDERS = ROWS.map(([, folder]) => folder).filter(folder => folder !== 'build');

function mayImport(folder, other) {
	const [, , allowed] = ROWS.find(([, name]) => name === folder);
	return allowed.includes(`\`${other}\``) || (allowed.includes('All') && other !== 'ink');
}

/** Of these imports, each from a folder of source/ to a file there or to a package, those that the linter refuses. */
function refusedOf(imports) {
	const cwd = scratch();
	const config = JSON.parse(readFileSync(join(ROOT, '.biome.json'), 'utf8'));
	writeFileSync(join(cwd, 'biome.json'), JSON.stringify({...config, vcs: {enabled: false}}));
	for (const [index, [folder, target]] of imports.entries()) {
		const path = join(cwd, 'source', folder, `case-${index}.ts`);
		mkdirSync(dirname(path), {recursive: true});
		writeFileSync(path, `export {thing} from '${target.endsWith('.js') ? relative(folder, target) : target}';\n`);
	}
	const args = ['lint', '--only=style/noRestrictedImports', '--max-diagnostics=none', '--reporter=github'];
	const {stdout} = spawnSync(join(ROOT, 'node_modules/.bin/biome'), args, {cwd, encoding: 'utf8'});
	return imports.filter((_, index) => stdout.includes(`case-${index}.ts`));
}

test("the linter refuses exactly the imports that the architecture's table leaves out", () => {
	const pairs = FOLDERS.flatMap(folder => [...FOLDERS, 'ink'].filter(to => to !== folder).map(to => [folder, to]));
	const asImport = ([folder, to]) => [folder, to === 'ink' ? to : `${to}/file.js`];
	const forbidden = pairs.filter(([folder, to]) => !mayImport(folder, to));
	expect(forbidden).toContainEqual(['plain', 'storage']);
	expect(refusedOf(pairs.map(asImport))).toEqual(forbidden.map(asImport));
});

test("it keeps shared code out of a game's folders, screens away from records, and plain mode from saving", () => {
	const forbidden = [
		...FOLDERS.map(folder => [folder, 'games/battleboats/rules.js']).filter(([folder]) => folder !== 'games'),
		['games/paintball', 'games/battleboats/rules.js'],
		['ui', 'engine/record.js'],
		['ui/games/paintball', 'games/position.js'],
		['plain', 'play/player-games.js'],
	];
	expect(refusedOf([...forbidden, ['ui/games/paintball', 'games/paintball/rules.js']])).toEqual(forbidden);
});
