import {availableParallelism} from 'node:os';
import {fileURLToPath} from 'node:url';
import {defineConfig} from 'vitest/config';

// Loading Ink and the source afresh for each file would take a fifth of the run.
const shared = {isolate: false, setupFiles: ['test/support/setup.js'], testTimeout: 30_000, hookTimeout: 60_000};

/** The files that take the most processor time, and those that need a compiler. `npm test` leaves both out. */
const [SLOW, COMPILING] = ['test/**/*.slow.test.ts', 'test/features/{check,grade}/**/*.test.ts'];

/** Imports C++ as text, as the build does. */
const cppAsText = {
	name: 'cpp-as-text',
	transform: (code, path) => (/\.(cpp|h)$/.test(path) ? `export default ${JSON.stringify(code)};` : undefined),
};

/** A project that needs only a checkout. Screens are drawn by the React that ships, which is also a fifth quicker. */
const local = test => ({
	plugins: [cppAsText],
	oxc: {jsx: {development: false}},
	test: {...shared, env: {NODE_ENV: 'production'}, ...test},
});

export default defineConfig({
	root: fileURLToPath(new URL('..', import.meta.url)),
	test: {
		// Many tests wait on a terminal, so even two cores can run more than one at a time.
		maxWorkers: Math.max(3, availableParallelism() - 1),
		projects: [
			local({name: 'main', include: ['test/**/*.test.{ts,tsx}'], exclude: ['test/machines/**', SLOW, COMPILING]}),
			local({name: 'slow', include: [SLOW]}),
			local({name: 'check', include: [COMPILING], testTimeout: 60_000, fileParallelism: false}),
			// These need more than a checkout: git history, the npm registry, sshd or other versions of Node.
			{test: {...shared, name: 'machines', include: ['test/machines/*.test.ts']}},
		],
	},
});
