// Sees each call of the student's `shot`, and the board that it is fired at.
import type {Point} from '../../../engine/grid.js';
import type {Placement} from '../../../games/battleboats/rules/placement.js';
import type {Sources} from '../assignment.js';
import type {Reply} from '../program.js';
import {fileNamed} from '../sources.js';
import {parseBoats} from './model.js';
import spy from './spy.cpp';

export const dropComments = (code: string): string =>
	code.replace(/("(?:\\.|[^"\\\n])*")|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g, '$1 ');

const BOARD_MEMBER = /\bBattleBoatBoard\b(?:\s+const\b)?([\s&*>]+)(?:const\s+)?(\w+)\s*[;={]/;
const PARAMETER = String.raw`[\w\s:]{1,60}[\s&](?!int\b)(\w+)\s*`;
const SHOT_BODY = new RegExp(
	String.raw`\bbool\s+(BattleBoatsGame\s*::\s*)?shot\s*\(${PARAMETER},${PARAMETER}\)(?:\s|noexcept|//.*\n|/\*[^*]*\*/)*\{`,
	'g',
);

/** Makes `shot` report itself, if this file defines it. Every line keeps its number. */
export function addSpy(text: string, name: string, sources: Sources): string {
	const header = fileNamed(sources, 'BattleBoatsGame.h') ?? '';
	const [, kind = '', member] = BOARD_MEMBER.exec(dropComments(sources.get(header) ?? '')) ?? [];
	const board = `${/[*>]/.test(kind) ? '*' : ''}this->${member}`;
	const spied = text.replace(SHOT_BODY, (start, isQualified, x, y) =>
		member && (isQualified || name === header) ? `${start} blindshot::reportShot(${board}, ${x}, ${y});` : start,
	);
	return spied === text ? text : `${spy}#line 1\n${spied}`;
}

/** A call of `shot`, and the true layout of the board that the program built. */
export type Shot = {readonly cell: Point; readonly boats: readonly Placement[]};

/** The first call of `shot` that a typed line led to. */
export function readShot(reply: Reply | undefined): Shot | undefined {
	const [, x, y, layout] = /^(-?\d+) (-?\d+);(.*)/.exec(reply?.reports?.[0] ?? '') ?? [];
	return layout === undefined ? undefined : {cell: {x: Number(x), y: Number(y)}, boats: parseBoats(layout)};
}
