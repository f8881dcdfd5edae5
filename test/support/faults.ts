import {readFileSync, writeFileSync} from 'node:fs';
import {extname, join} from 'node:path';
import {transform} from 'esbuild';
import {parseAst} from 'vitest/node';
import {bundleProgram} from '../../source/build/bundle.js';
import {ROOT, scratch} from './program.js';

/**
 * A module's JavaScript, with one export or one method of an exported class passed through `wrap`.
 * That happens where it is declared, so the rest of its own module gets the wrapped value too.
 */
function wrapExport(code, target, wrap) {
	const [name, method] = target.split('.');
	const insert = (at, text, into = code) => into.slice(0, at) + text + into.slice(at);
	for (const {type, declaration, end} of parseAst(code).body) {
		if (type !== 'ExportNamedDeclaration' || !declaration) continue;
		const {init} = declaration.declarations?.find(({id}) => id.name === name) ?? {};
		if (init) return insert(init.start, `(${wrap})(`, insert(init.end, ')'));
		if (declaration.id?.name !== name) continue;
		if (method && !declaration.body.body.some(({key}) => key?.name === method)) break;
		const place = method ? `${name}.prototype.${method}` : name;
		return insert(end, `\n${place} = (${wrap})(${place});`);
	}
	throw new Error(`It does not export ${target}.`);
}

function wrapperPlugin(wrappers) {
	return {
		name: 'wrappers',
		setup(build) {
			const unused = new Set(wrappers.map(({file}) => file));
			build.onLoad({filter: /\.tsx?$/, namespace: 'file'}, async ({path}) => {
				const own = wrappers.filter(({file}) => join(ROOT, 'source', file) === path);
				if (own.length === 0) return undefined;
				unused.delete(own[0].file);
				let {code} = await transform(readFileSync(path), {loader: extname(path).slice(1), jsx: 'automatic'});
				for (const {target, wrap, imports = ''} of own) code = imports + wrapExport(code, target, wrap);
				return {contents: code};
			});
			build.onEnd(() => ({errors: [...unused].map(file => ({text: `The program does not use source/${file}.`}))}));
		},
	};
}

async function buildWith(wrappers) {
	const program = join(scratch(), 'wrapped.cjs');
	writeFileSync(program, await bundleProgram([wrapperPlugin(wrappers)]));
	return program;
}

/**
 * The real program with each `[name, file, target, wrap]` planted, and switched on by `FAULT=name` in the environment.
 * `target` is an export of `source/FILE`, or `Class.method`, and the build fails if there is none.
 * `wrap` takes the real value and gives the faulty one. It is copied as text, so it can use nothing from its test file.
 */
export function buildWithFaults(faults) {
	return buildWith(
		faults.map(([name, file, target, wrap]) => ({
			file,
			target,
			wrap: `process.env.FAULT === ${JSON.stringify(name)} ? ${wrap} : real => real`,
		})),
	);
}

/** The real program with one more entry in its list of games: the export `ENTRY` of this file. */
export function buildWithGame(path) {
	const imports = `import {ENTRY as ADDED_ENTRY} from ${JSON.stringify(path)};\n`;
	return buildWith([{file: 'app/games.ts', target: 'GAMES', wrap: 'games => [ADDED_ENTRY, ...games]', imports}]);
}

/** The file, target and wrapper of a fault that puts the hidden fleet in every view. */
export const LEAKED_FLEET = [
	'games/battleboats/rules/referee.ts',
	'referee',
	start =>
		(...given) => {
			const referee = start(...given);
			const view = referee.view.bind(referee);
			return Object.assign(referee, {view: seat => view(seat, true)});
		},
];

/** The same for a fault that calls a second shot at a damaged cell a hit. */
export const REPEAT_THAT_HITS = [
	'games/battleboats/rules/battle-boats-game.ts',
	'BattleBoatsGame.fire',
	fire =>
		function (x, y) {
			const isRepeat = this.isHit(x, y);
			const result = fire.call(this, x, y);
			return isRepeat ? 'hit' : result;
		},
];
