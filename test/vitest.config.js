import {availableParallelism} from 'node:os';
import {fileURLToPath} from 'node:url';
import {defineConfig} from 'vitest/config';

// Loading Ink and the source afresh for each file would take a fifth of the run.
const shared = {isolate: false, setupFiles: ['test/support/setup.js'], testTimeout: 30_000, hookTimeout: 60_000};

export default defineConfig({
	root: fileURLToPath(new URL('..', import.meta.url)),
	test: {
		// Many tests wait on a terminal, so even two cores can run more than one at a time.
		maxWorkers: Math.max(3, availableParallelism() - 1),
		projects: [
			{
				// Screens are drawn by the React that ships, which is also a fifth quicker.
				oxc: {jsx: {development: false}},
				test: {
					...shared,
					name: 'main',
					env: {NODE_ENV: 'production'},
					include: ['test/**/*.test.{ts,tsx}'],
					exclude: ['test/machines/**'],
				},
			},
			// These need more than a checkout: the npm registry, sshd or other versions of Node.
			{test: {...shared, name: 'machines', include: ['test/machines/*.test.ts']}},
		],
	},
});
