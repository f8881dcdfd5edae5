// Paintball's rules about the source. Each case is one edit of a program that keeps them all.
import {expect, test} from 'vitest';
import {checkSource} from '../../../source/features/check/paintball/source-checks.js';

const HEADER = '// Jane Doe\n// A game of paintball\n';
const INCLUDES = '#include <iostream>\nusing namespace std;\n';
const SIZE = 'const int SIZE = 10;';
const ENUM = 'enum Choice {OPPONENT, PARTNER};';
const SWITCH = 'switch (x) { case 1: break; }';
const RIGHT = `${HEADER}${INCLUDES}${SIZE}\n${ENUM}\nint main() {\n\tint x = rand() % SIZE; // the column\n\t${SWITCH}\n}\n`;

const listProblems = async (text, name = 'abc0123HW2.cpp') =>
	(await checkSource(new Map([[name, text]]), name))
		.flatMap(([id, {status}]) => (status === 'passed' ? [] : `${id} ${status}`))
		.join();

test.each([
	[SIZE, '#define SIZE 10 // side', ''],
	[SIZE, '#define SIZE (10)', ''],
	[SIZE, 'static constexpr auto SIZE = 10u;', ''],
	[SIZE, 'const int TRIES = 3, SIZE{10};', ''],
	[SIZE, 'int const SIZE(10);', ''],
	[SIZE, 'const unsigned short SIZE = {10};', ''],
	[SIZE, 'enum {SIZE = 10};', ''],
	[SIZE, 'struct Field { static const int SIZE = 10; };', ''],
	[SIZE, 'const int TEN = 10; const int SIZE = TEN;', ''],
	[SIZE, 'const int SIZE = 10', ''],
	['rand() % SIZE;', 'PICK;\n#define PICK (rand() % SIZE)\n', ''],
	[SIZE, 'const int SIZE = 5 * 2;', 'size unknown'],
	[SIZE, 'int SIZE = 10;', 'size failed'],
	[SIZE, 'const int SIZE = 9;', 'size failed'],
	[SIZE, 'const int size = 10;', 'size failed'],
	[SIZE, `// ${SIZE}`, 'size failed'],
	['% SIZE', '% 10 /* SIZE */ + sizeof "SIZE"', 'size failed'],
	[ENUM, "enum class Choice : char {NONE, OPPONENT = 'O', PARTNER = 'P',};", ''],
	[ENUM, 'typedef enum {PARTNER, OPPONENT} Choice;', ''],
	[ENUM, 'enum {OPPONENT, PARTNER} choice;', ''],
	[ENUM, 'enum Choice {OPPONENT, PARTNER}', ''],
	[ENUM, 'const int OPPONENT = 0, PARTNER = 1;', 'enum failed'],
	[ENUM, 'enum Choice {OPPONENT, FRIEND /* PARTNER */};', 'enum failed'],
	[SWITCH, `cout << "oops" \n ${SWITCH} }}`, ''],
	[SWITCH, `#if 0\n#else\n${SWITCH}\n#endif`, ''],
	[SWITCH, `/* ${SWITCH} */ cout << "switch" << R"(${SWITCH})";`, 'switch failed'],
	[SWITCH, `#if 0\n${SWITCH}\n#endif`, 'switch failed'],
	[HEADER, '/*****\n * Jane Doe\n *****/\n', ''],
	[HEADER + INCLUDES, INCLUDES + HEADER, ''],
	[HEADER + INCLUDES, `${INCLUDES}/* Jane Doe */\n\n`, ''],
	[/\n/g, '\r\n', ''],
	[HEADER, '', 'comments failed'],
	[HEADER + INCLUDES, `${INCLUDES}// the side of the square\n`, 'comments failed'],
	['// the column', 'cout << "// the column";', 'comments failed'],
])('%#: %j as %j gives %j', async (right, edited, problems) => {
	expect(RIGHT.replace(right, edited)).not.toBe(RIGHT);
	expect(await listProblems(RIGHT.replace(right, edited))).toBe(problems);
});

test('some other program passes no rule, and a huge one is not parsed', async () => {
	expect(await checkSource(new Map([['a.cpp', '// A guessing game\nint main() {} // guess']]), 'a.cpp')).toEqual([]);
	expect(await listProblems(RIGHT + 'int a;\n'.repeat(20_000))).toContain('switch unknown');
});

test.each([
	['jd0042HW2.cpp', true],
	['abc0123HW2-2.cpp', true],
	['my_1_2_abc0123HW2.cpp', false],
	['euidHW2.cpp', false],
	['HW2.cpp', false],
	['abc0123_HW2.cpp', false],
])('the name %s is right: %s', async (name, isRight) => {
	expect(await listProblems(RIGHT, name)).toBe(isRight ? '' : 'file-name failed');
});
