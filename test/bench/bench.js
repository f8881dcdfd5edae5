// `npm run bench` runs every part; `npm run bench -- speed` runs one. docs/benchmark.md has the figures.
import {cpus} from 'node:os';
import {removeScratch} from '../support/program.js';
import {benchArena, benchSandboxes} from './arena.js';
import {benchCheck} from './check.js';
import {benchClass} from './class.js';
import {benchExpert} from './expert.js';
import {benchFriend} from './friend.js';
import {benchGrade, benchLargeClass} from './grade.js';
import {benchLargeBoard} from './large-board.js';
import {benchPuzzle} from './puzzle.js';
import {benchReplay} from './replay.js';
import {benchReview} from './review.js';
import {benchSolver} from './solver.js';
import {benchSpeed} from './speed.js';
import {benchStorage, benchUnfinished} from './storage.js';

const PARTS = {
	speed: benchSpeed,
	large: benchLargeBoard,
	replay: benchReplay,
	friend: benchFriend,
	storage: benchStorage,
	unfinished: benchUnfinished,
	solver: benchSolver,
	review: benchReview,
	puzzle: benchPuzzle,
	expert: benchExpert,
	check: benchCheck,
	grade: benchGrade,
	'grade-large': benchLargeClass,
	arena: benchArena,
	sandbox: benchSandboxes,
	class: benchClass,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find(name => !Object.hasOwn(PARTS, name));
if (unknown) {
	console.error(`No part is called ${unknown}. Use ${Object.keys(PARTS).join(', ')}.`);
	process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of chosen) {
	console.log(`\n${name}\n\n| Figure | Result | Target | |\n|---|---|---|---|`);
	await PARTS[name]();
	removeScratch();
}
