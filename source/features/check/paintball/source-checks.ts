// The handout's rules about the source itself. They need no build, since the parser reads past syntax errors.
import type {parser} from '@lezer/cpp';
import {printable} from '../../../engine/text.js';
import {removeResubmissionNumber} from '../../../system/canvas.js';
import {PASSED, type Sources, type Verdict} from '../assignment.js';

export const SOURCE_RULES = {
	size: 'A constant named SIZE is 10, and the code uses it.',
	enum: 'An enumeration has the values OPPONENT and PARTNER.',
	switch: 'The choice is handled in a switch.',
	comments: 'There is a header comment, and comments in the code.',
	'file-name': 'The file is named euidHW2.cpp, with your own EUID.',
};

/** Several times the length of any solution. The parser would take seconds over a megabyte. */
const MAX_CHARACTERS = 60_000;

type Parser = typeof parser;
type Node = ReturnType<Parser['parse']>['topNode'];

/** A node of the syntax tree, with its file's text. */
type Token = {readonly node: Node; readonly text: string; readonly file: string};

const fail = (actual: string): Verdict => ({status: 'failed', actual});

const isComment = ({node}: Token): boolean => node.name.endsWith('Comment');

/** The leaves of a file's syntax tree, without those that `#if 0` turns off. */
function parse(parser: Parser, file: string): Token[] {
	const tokens: Token[] = [];
	let skipped = 0;
	parser.parse(file).iterate({
		enter({node}) {
			const text = file.slice(node.from, node.to);
			if (node.name === 'PreprocDirective') {
				if (skipped > 0 ? /^#\s*if/.test(text) : /^#\s*if\s+(0|false)\s*($|\/)/m.test(text)) skipped++;
				else if (skipped > 0 && (skipped > 1 ? /^#\s*endif/ : /^#\s*(endif|el)/).test(text)) skipped--;
			}
			if (!skipped && text && !node.firstChild) tokens.push({node, text, file});
		},
	});
	return tokens;
}

/** If this name is being declared, whether it is as a constant, and the text of its value. */
function readDeclaration({node, file}: Token): {isConstant: boolean; value: string} | undefined {
	const {parent, nextSibling, prevSibling} = node;
	const isMacro = prevSibling?.name === '#define';
	const isNamed = /^(InitDeclarator|Enumerator)$/.test(parent?.name ?? '') && !prevSibling;
	if (!isMacro && !isNamed && !(parent?.name === 'FieldDeclaration' && node.name === 'FieldIdentifier'))
		return undefined;
	const declaration = parent?.name === 'InitDeclarator' ? parent.parent : parent;
	const isConst = ['const', 'constexpr'].some(word => declaration?.getChild(word));
	const value = nextSibling ? file.slice(nextSibling.from, nextSibling.to).replace(/[\s(){};]/g, '') : '';
	return {isConstant: isMacro || isConst || parent?.name === 'Enumerator', value};
}

function checkSize(tokens: readonly Token[]): Verdict {
	const findValues = (name: string): string[] =>
		tokens
			.flatMap(token => (token.text === name && readDeclaration(token)) || [])
			.flatMap(({isConstant, value}) => (isConstant ? value : []));
	const values = [...new Set(findValues('SIZE'))].map(value => findValues(value)[0] ?? value);
	const numbers = values.map(value => Number(value.replace(/[ulf]+$/i, '') || Number.NaN));
	if (values.length === 0) return fail('No constant is named SIZE, in capitals. Write: const int SIZE = 10;');
	if (!numbers.some(number => number === 10 || Number.isNaN(number))) return fail(`SIZE is ${numbers[0]}, not 10.`);
	// The parser leaves the body of a macro as one token.
	const isUse = (token: Token): boolean =>
		token.node.name === 'PreprocArg' ? /\bSIZE\b/.test(token.text) : token.text === 'SIZE' && !readDeclaration(token);
	if (!tokens.some(isUse)) return fail('SIZE is never used. Use it wherever the code needs the size of the square.');
	return numbers.includes(10) ? PASSED : {status: 'unknown', actual: 'The value of SIZE is not a plain number.'};
}

function checkEnum(tokens: readonly Token[]): Verdict {
	const findLists = (name: string): string[] =>
		tokens.flatMap(({node: {parent}, text, file}) =>
			text === name && parent?.name === 'Enumerator' ? file.slice(parent.parent?.from, parent.parent?.to) : [],
		);
	const lists = findLists('PARTNER');
	return findLists('OPPONENT').some(list => lists.includes(list))
		? PASSED
		: fail('No enum has both, in capitals. Write: enum Choice {OPPONENT, PARTNER};');
}

function checkSwitch(tokens: readonly Token[]): Verdict {
	return tokens.some(({text}) => text === 'switch') ? PASSED : fail('The code has no switch statement.');
}

/** What only a header says: a labelled name, an EUID, a course number or a date. */
const IDENTITY = /\b(name|author|euid|date|description)\s*:|\b[a-z]{2,3}\d{4}\b|\bcsce\s*\d|\b\d\d?[/-]\d\d?[/-]\d\d/i;
const ABOUT_PROGRAM = /paint ?ball|homework|\bhw ?2|this program/i;

/** A header comes first of all, or stands apart above the code, or says what a header says. */
function checkComments(main: readonly Token[], all: readonly Token[]): Verdict {
	const isPreamble = (node: Node | null): boolean =>
		node !== null && (/^(PreprocDirective|UsingDeclaration)$/.test(node.name) || isPreamble(node.parent));
	const start = main.find(token => !isComment(token))?.node.from ?? Number.POSITIVE_INFINITY;
	const code = main.find(token => !isComment(token) && !isPreamble(token.node))?.node.from ?? start;
	const hasWords = (token: Token): boolean => isComment(token) && /\p{L}/u.test(token.text);
	// Comments on consecutive lines make one block.
	const blocks: {from: number; to: number}[] = [];
	const file = main[0]?.file ?? '';
	for (const {from, to} of main.filter(isComment).map(({node}) => node)) {
		const last = blocks.at(-1);
		if (last && (to <= start || /^[ \t]*\n[ \t]*$/.test(file.slice(last.to, from)))) last.to = to;
		else blocks.push({from, to});
	}
	const header = blocks.find(({from, to}) => {
		const text = file.slice(from, to);
		if (!/\p{L}/u.test(text)) return false;
		const isApart = file[from - 1] === '\n' && /^[ \t]*\n[ \t]*\n/.test(file.slice(to));
		return to <= start || IDENTITY.test(text) || (to <= code && (isApart || ABOUT_PROGRAM.test(text)));
	});
	if (!header) return fail('It has no header comment. Start with your name, section, the date and a description.');
	const isInHeader = (token: Token): boolean =>
		token.file === file && token.node.from >= header.from && token.node.to <= header.to;
	return all.some(token => hasWords(token) && !isInHeader(token))
		? PASSED
		: fail('Its only comment is the header. Comment each variable and each block of code.');
}

function checkFileName(name: string): Verdict {
	const original = removeResubmissionNumber(name);
	return /^[A-Za-z]+\d+HW2\.cpp$/.test(original)
		? PASSED
		: fail(`It is named ${printable(original)}. With the EUID abc0123, it would be abc0123HW2.cpp.`);
}

/** The verdict of each source rule. `sources` has the text of each file by its name, and `main` names the program's. */
export async function checkSource(sources: Sources, main: string): Promise<[id: string, verdict: Verdict][]> {
	// Some other program must pass no rule. The checks that play it say what it is.
	const code = [...sources.values()].join('\n');
	if (!/opp?onent|partner|paint ?ball|enemy/i.test(code)) return [];
	const tooLong: Verdict = {status: 'unknown', actual: 'The source has over 60,000 characters, besides spaces.'};
	if (code.replace(/\s+/g, '').length > MAX_CHARACTERS) return Object.keys(SOURCE_RULES).map(id => [id, tooLong]);
	const {parser} = await import('@lezer/cpp');
	const files = new Map([...sources].map(([name, text]) => [name, parse(parser, text.replace(/\r\n?/g, '\n'))]));
	const tokens = [...files.values()].flat();
	return Object.entries({
		size: checkSize(tokens),
		enum: checkEnum(tokens),
		switch: checkSwitch(tokens),
		comments: checkComments(files.get(main) ?? [], tokens),
		'file-name': checkFileName(main),
	});
}
