// A precompiled header speeds up a class, and changes no verdict.
import {expect, test} from 'vitest';
import {listOpeningHeaders} from '../../../source/features/check/precompiled.js';
import {checkAll, copyOf, idsWith} from './plant.js';

test.each([
	['/* Sam */ // CSCE 1030\r\n#include <ctime>\r\n#include<iostream>\r\n', ['ctime', 'iostream']],
	['#include "guarded.h"\n#include <iostream>\n', ['vector']],
	['#include "loop.h"\n', ['random']],
	['#include "missing.h"\n#include <iostream>\n', []],
	['// #include <iostream>\n/*\n#include <vector>\n*/\n', []],
	['// C:\\\n#include <iostream>\n', []],
	['#if 0\n#include <iostream>\n#endif\n', []],
	['#define private public\n#include <iostream>\n', []],
	['#include <windows.h>\n#include <iostream>\n', []],
	['std::string early;\n#include <iostream>\n', []],
])('the opening of %j includes %j', (text, headers) => {
	const sources = new Map([
		['main.cpp', text],
		['guarded.h', '#ifndef BOAT_H\n#define BOAT_H\n#include <vector>\nclass Boat;\n#endif\n'],
		['loop.h', '#pragma once\n#include <random>\n#include "loop.h"\n'],
	]);
	expect(listOpeningHeaders(sources, 'main.cpp')).toEqual(headers);
});

test('late in a class, a right program passes and one that lacks an include does not build', () => {
	const copy = edit => copyOf('paintball/one-long-main-cin.cpp', null, edit);
	const others = Array.from({length: 5}, () => copy(() => '#include <iostream>\nint main() {}\n'));
	const lacking = copy(code => code.replace('#include <iostream>', ''));
	const [right, wrong] = checkAll([...others, copy(), lacking]).slice(-2);
	expect([right.passed, idsWith('failed', wrong)]).toEqual([true, ['build']]);
}, 180_000);
