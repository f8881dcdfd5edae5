import fc from 'fast-check';
import {afterAll} from 'vitest';
import {removeScratch} from './program.js';
import {killAll} from './terminal.js';

fc.configureGlobal({seed: 20_261_225});

afterAll(async () => {
	await killAll();
	removeScratch();
});
