import {stripVTControlCharacters} from 'node:util';
import stringWidth from 'string-width';

const NARROW = /^[ -\u02ff\u2000-\u2bff]*$/;

/** A row of a frame, a column at a time. A wide character's second column is empty. */
export function columnsOf(line) {
	if (NARROW.test(line)) return [...line];
	const letters = [...new Intl.Segmenter().segment(line)].map(({segment}) => segment);
	return letters.flatMap(letter => (stringWidth(letter) === 2 ? [letter, ''] : [letter]));
}

const sourceOf = node => node.nodeValue ?? node.childNodes.map(sourceOf).join('');

function boxesUnder(node, origin, clip) {
	if (node.style.display === 'none') return [];
	const {left, top, width, height} = node.yogaNode.getComputedLayout();
	const [x, y] = [origin.x + left, origin.y + top];
	if (node.nodeName === 'ink-text') {
		const [first, last] = [Math.max(y, clip.top), Math.min(y + height, clip.bottom)];
		const source = stripVTControlCharacters(sourceOf(node));
		const box = {left: x, right: x + width, top: first, bottom: last, isCut: last - first < height, source};
		return first < last && source.trim() ? [box] : [];
	}
	const clips = node.style.overflowY === 'hidden' || node.style.overflow === 'hidden';
	const inner = clips ? {top: Math.max(y, clip.top), bottom: Math.min(y + height, clip.bottom)} : clip;
	return node.childNodes.flatMap(child => boxesUnder(child, {x, y}, inner));
}

/** Each piece of text that shows: the box that Ink gave it, its `source`, and what the frame has `shown` there. */
export function piecesOf(frame, root) {
	const rows = stripVTControlCharacters(frame).split('\n').map(columnsOf);
	return boxesUnder(root, {x: 0, y: 0}, {top: -Infinity, bottom: Infinity}).map(box => {
		const lines = rows.slice(box.top, box.bottom).map(row => row.slice(box.left, box.right).join(''));
		return {...box, shown: lines.join(' ')};
	});
}

/** All that shows, in reading order and with single spaces, so that a wrapped sentence is whole again. */
export const wordsOf = pieces =>
	pieces
		.map(piece => piece.shown)
		.join(' ')
		.replace(/\s+/g, ' ');

/** The first board on a screen, found by its labels alone: its cells' size, the rows that show, and each one's place. */
export function boardIn(text) {
	const lines = text.split('\n');
	const top = lines.findIndex(line => /(^| )0 +1 +2 +3 +4 /.test(line));
	if (top === -1) throw new Error(`There is no board on:\n${text}`);
	const heading = /0( +)1 +2/.exec(lines[top]);
	const width = heading[1].length + 1;
	const left = heading.index - ((width - 1) >> 1);
	const labels = [];
	for (const [y, line] of lines.entries()) {
		const margin = line.padEnd(left).slice(Math.max(0, left - 3), left);
		const label = y > top && /^[ 1]?\d $/.test(margin) && Number(margin);
		if (label !== false && (labels.length === 0 || label === labels.at(-1).row + 1)) labels.push({row: label, y});
	}
	const numbers = lines[top].slice(heading.index).split(/ +/);
	const height = labels[1].y - labels[0].y;
	return {
		width,
		height,
		columns: numbers.filter((number, x) => Number(number) === x).length,
		rows: labels.map(label => label.row),
		placeOf: ({x, y}) => ({x: left + x * width, y: top + 1 + (y - labels[0].row) * height}),
	};
}

/** The first board's art in the text look, a string to each row. */
export function artIn(text) {
	const {rows, placeOf} = boardIn(text);
	const lines = text.split('\n');
	return rows.map(row => {
		const {x, y} = placeOf({x: 0, y: row});
		return lines[y].padEnd(x + 30).slice(x, x + 30);
	});
}

/** Where a piece of text, or a pattern's match, first starts on a screen. */
export function placeOf(text, wanted) {
	for (const [y, line] of text.split('\n').entries()) {
		const index = typeof wanted === 'string' ? line.indexOf(wanted) : line.search(wanted);
		if (index !== -1) return {x: stringWidth(line.slice(0, index)), y};
	}
	throw new Error(`There is no ${wanted} on:\n${text}`);
}
