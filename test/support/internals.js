import {buildSync} from 'esbuild';
import {ROOT} from './program.js';

/** Imports these files of the source as one bundle. Vitest's own modules are several times slower in a tight loop. */
export function importInternals(...files) {
	const contents = files.map(file => `export * from './source/${file}.js';`).join('');
	const [{text}] = buildSync({
		stdin: {contents, resolveDir: ROOT},
		bundle: true,
		format: 'esm',
		platform: 'node',
		loader: {'.cpp': 'text'},
		write: false,
	}).outputFiles;
	return import(`data:text/javascript,${encodeURIComponent(text)}`);
}
