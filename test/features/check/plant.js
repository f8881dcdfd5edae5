import {cpSync, readFileSync, writeFileSync} from 'node:fs';
import {basename, join} from 'node:path';
import {ROOT, run, scratch} from '../../support/program.js';

export const solutionPath = name => join(ROOT, 'test/features/check/solutions', name);

/** A copy of a solution. `file` names a file in its folder. It is null for one file, which gets the handout's name. */
export function copyOf(solution, file = null, edit = text => text) {
	const copy = join(scratch(), solution.endsWith('.cpp') ? 'abc0123HW2.cpp' : basename(solution));
	cpSync(solutionPath(solution), copy, {recursive: true});
	const path = join(copy, file ?? '');
	if (file || solution.endsWith('.cpp')) writeFileSync(path, edit(readFileSync(path, 'utf8')));
	return copy;
}

/** A copy of a solution with one of the bugs in bugs.js. */
export function plant([solution, file, , what, right, wrong]) {
	return copyOf(solution, file, text => {
		if (text.split(right).length !== 2) throw new Error(`The text to replace is not there exactly once: ${what}`);
		return text.replace(right, () => wrong);
	});
}

/** The submissions that `check --json` reports for these paths. */
export const checkAll = (paths, options) =>
	JSON.parse(run(['check', '--json', ...paths], '', options).stdout).submissions;

export const idsWith = (status, {checks}) => checks.filter(check => check.status === status).map(({id}) => id);
