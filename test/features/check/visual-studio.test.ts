// Code that was written for Visual Studio is right for Battleboats, and fails `portable` alone for Paintball.
import {readFileSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {beforeAll, expect, test} from 'vitest';
import {checkAll, copyOf, idsWith} from './plant.js';

const paintball = edit => copyOf('paintball/one-long-main-cin.cpp', null, edit);
const including = (header, call = '') =>
	paintball(code => code.replace('#include', `#include ${header}\n$&`).replace('srand(', `${call} $&`));

function besideHeader(include) {
	const folder = dirname(including(include));
	writeFileSync(join(folder, 'Extra.h'), '#pragma once\n');
	return folder;
}

const NOT_PORTABLE = {
	'Remove the include of stdafx.h': () => including('"stdafx.h"'),
	'Remove WINDOWS.H': () => including('<WINDOWS.H>', 'Sleep(500); Beep(440, max(1, 2u)); system("pause");'),
	'Spell extra.h exactly': () => besideHeader('"extra.h"'),
	'Save it as UTF-8': () => paintball(code => Buffer.from(`\ufeff${code}`, 'utf16le')),
	'Write int main': () => paintball(code => code.replace('int main', 'void main').replaceAll('return 0', 'return')),
	'Use scanf instead': () => paintball(code => code.replace('cin >> c;', 'scanf_s(" %c", &c, 1);')),
	'Include the header': () => paintball(code => code.replace('tries = 3', 'tries = sqrt(9)')),
};

const PORTABLE = {
	'a byte order mark and CRLF': () => paintball(code => `\ufeff${code.replaceAll('\n', '\r\n')}`),
	'a Windows-1252 comment': () => paintball(code => Buffer.from(`// Zoë\n${code}`, 'latin1')),
	'Windows.h only on Windows': () => paintball(code => `${code}#ifdef _WIN32\n#include <Windows.h>\n#endif\n`),
};

const PRECOMPILED = {
	'stdafx.h': '#pragma once\n#include "targetver.h"\n#include <stdio.h>\n#include <tchar.h>\n#include <Windows.h>\n',
	'targetver.h': '#pragma once\n#include <SDKDDKVer.h>\n',
	'stdafx.cpp': '#include "stdafx.h"\n',
};

const WINDOWS_CALLS = `
	HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
	SetConsoleTextAttribute(console, FOREGROUND_RED | FOREGROUND_INTENSITY);
	SetConsoleCursorPosition(console, {0, 0});
	char word[8];
	strcpy_s(word, "1");
	strcat_s(word, sizeof word, " 2");
	int one = 0;
	sscanf_s(word, "%d %s", &one, word, (unsigned)_countof(word));
	Sleep(1000);
	while (_kbhit()) _getch();
	turnCount += min(one, strlen(word));`;

function battleboats() {
	const edit = code => `#include "StdAfx.h"\n#include <Conio.h>\n${code.replace('turnCount++;', WINDOWS_CALLS)}`;
	const folder = copyOf('battleboats/visual-studio-min-helper', 'BattleBoatsGame.cpp', edit);
	for (const [name, text] of Object.entries(PRECOMPILED)) writeFileSync(join(folder, name), text);
	const main = join(folder, 'Source.cpp');
	const code = readFileSync(main, 'utf8').replace('int main()', 'int _tmain(int argc, _TCHAR* argv[])');
	writeFileSync(main, `#include "stdafx.h"\n${code}`);
	return folder;
}

const CASES = {...NOT_PORTABLE, ...PORTABLE, battleboats};
let results = {};

beforeAll(() => {
	const submissions = checkAll(Object.values(CASES).map(make => make()));
	results = Object.fromEntries(Object.keys(CASES).map((name, index) => [name, submissions[index]]));
}, 300_000);

test.each(Object.keys(NOT_PORTABLE))('portable alone fails, and says: %s', advice => {
	expect([idsWith('failed', results[advice]), idsWith('unknown', results[advice])]).toEqual([['portable'], []]);
	expect(results[advice].checks.find(({id}) => id === 'portable').actual).toContain(advice);
});

test.each(Object.keys(PORTABLE))('a program with %s is portable', name => {
	expect(results[name].passed).toBe(true);
});

test("Battleboats passes with its own precompiled header, Windows' headers and Microsoft's functions", () => {
	expect(results.battleboats.checks.filter(({status}) => status !== 'passed')).toEqual([]);
});
