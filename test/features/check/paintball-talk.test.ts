import {beforeAll, expect, test} from 'vitest';
import {checkAll, copyOf, idsWith} from './plant.js';

/** Each case is a list of edits to this right solution: a text or pattern, and what replaces it. */
const SOLUTION = 'paintball/one-long-main-cin.cpp';

const atStart = code => ['srand(', `${code} srand(`];
const COUNT = 'cout << "You have " << tries << " tries remaining." << endl;';
const afterMove = code => [COUNT, `${COUNT} ${code}`];
const banner = text => [/cout << "\+-[^;]*;/, `cout << "${text}\\n";`];
const PAUSE = 'cout << "Press Enter to continue..."; cin.ignore(99, 10); cin.get();';
const CHOICE_FIRST = [
	/(cout << "Enter your guess[\s\S]*?continue;\s*})([\s\S]*?while \(c != 'O' && c != 'P'\);)/,
	'$2 $1',
];
const WIN = 'cout << "You shot your opponent. You won." << endl;';
const LOSS = `cout << "You've finished all tries. Game over." << endl;`;
const replay = question => [
	['int main()', 'int play()'],
	[/}\s*$/, `return 0; } int main() { string s; do { play(); ${question}); cout << "Bye"; }`],
];

const RIGHT = {
	'asks a name': [
		atStart('string name; cout << "Who are you? "; getline(cin, name); cout << "Hello " << name << endl;'),
	],
	'asks a name, then Ready?': [
		atStart(`string n; char r; cout << "Name: "; cin >> n; cout << "Ready? (y/n) "; cin >> r; if (r != 'y') return 0;`),
	],
	'waits for Enter, also between moves': [atStart('cout << "Hit Enter to start"; cin.get();'), afterMove(PAUSE)],
	'has a menu': [
		atStart(
			'for (int m = 0; m != 2;) { cout << "1. Rules\\n2. Play\\n3. Quit\\n> "; cin >> m; if (m == 3) return 0; }',
		),
	],
	'asks for a whole word after each move': [
		afterMove('if (tries) { string s; cout << "Keep going? (yes/no) "; cin >> s; if (s != "yes") return 0; }'),
	],
	'asks O or P first': [CHOICE_FIRST],
	'asks O or P first, then each number until it is right': [
		CHOICE_FIRST,
		['cout << "Enter your guess:";', ''],
		[
			'cin >> x >> y;',
			'for (int *n : {&x, &y}) while (cout << (n == &x ? "Row: " : "Column: "), cin >> *n, *n < 0 || *n > 9) cout << "Out of range.\\n";',
		],
	],
	'plays again unless told no': replay('cout << "Play again? (y/n): "; cin >> s; } while (s != "n"'),
	'counts in words': [
		[
			COUNT,
			'const char *w[] = {"no", "one", "two", "three", "four", "five", "six"}; cout << "You have " << w[tries] << " attempts.\\n";',
		],
	],
	'echoes the move and draws a board': [
		['switch (c)', 'cout << "You chose " << c << " at (" << x << ", " << y << ")\\n"; switch (c)'],
		afterMove(
			'cout << "  0 1 2 3 4 5 6 7 8 9\\n"; for (int r = 0; r < SIZE; r++) { cout << r; for (int k = 0; k < SIZE; k++) cout << (r == y && k == x ? " X" : " ."); cout << endl; }',
		),
	],
	'has a bare banner, and messages inside each other': [
		banner('maria de la cruz\\nmdc0042\\nmaria@my.unt.edu\\nCSE\\nCSCE1030.002'),
		['You missed your partner.', 'No partner found.'],
		['You found your partner.', 'Partner found.'],
	],
};

const WRONG = {
	'never reports the tries': ['miss', /does not say how many/, [COUNT, '']],
	'reports the tries only after O': ['miss', /does not say how many/, [COUNT, `if (c == 'O') ${COUNT}`]],
	'reports one try too many': ['miss', /It said 3\./, ['<< tries <<', '<< tries + 1 <<']],
	'asks for a location again in silence': ['off-board', /says nothing/, [/cout << "Invalid[^;]*;/, '']],
	'asks O or P first, and takes y = 10': ['off-board', /took the location/, CHOICE_FIRST, ['y >= SIZE', 'y > SIZE']],
	'refuses x = 9': ['off-board', /refused this one/, ['x >= SIZE', 'x >= SIZE - 1']],
	'asks for a choice again in silence': ['choice', /says nothing/, [/cout << "Wrong[^;]*;/, ';']],
	'never says that the partner is found': ['doubles', /does not say so/, [/cout << "You found[^;]*;/, '']],
	'prints only debug lines at a win': ['win', /without saying/, [WIN, 'cout << "DEBUG: hit\\nox=" << ox << endl;']],
	'prints only the places at a loss': [
		'out-of-tries',
		/without saying/,
		[LOSS, 'cout << "opponent " << ox << " " << oy << "\\nend of loop\\n";'],
	],
	'pauses, and triples the tries': ['doubles', /took 9 moves/, afterMove(PAUSE), ['tries *= 2', 'tries *= 3']],
	'has only a course number': ['banner', /no name, EUID, e-mail address or department\./, banner('CSCE 1030')],
	'has no name': ['banner', /no name\./, ['Student Name  abc0123  student', 'abc0123  student']],
};

const SHOWS_PEOPLE = [['int tries = 3', 'cout << "opp " << ox << "," << oy << endl; int tries = 3']];
const GUESSER = [
	[
		/const int SIZE[\s\S]*/,
		'srand(time(0)); int n = rand() % 10, g; do { cout << "Guess: "; cin >> g; cout << (g < n ? "Low\\n" : g > n ? "High\\n" : "You win\\n"); } while (g != n); }',
	],
];

const CASES = [...Object.values(RIGHT), ...Object.values(WRONG).map(([, , ...edits]) => edits), SHOWS_PEOPLE, GUESSER];

function applyEdits(text, edits) {
	return edits.reduce((before, [old, replacement]) => {
		const after = before.replace(old, replacement);
		if (after === before) throw new Error(`Nothing to replace: ${old}`);
		return after;
	}, text);
}

let results = [];

beforeAll(() => {
	results = checkAll(CASES.map(edits => copyOf(SOLUTION, null, text => applyEdits(text, edits))));
}, 600_000);

const listRemarks = ({checks}) => checks.filter(({status}) => status !== 'passed');

test.each(Object.keys(RIGHT).map((name, index) => ({name, index})))('a program that $name passes', ({index}) => {
	expect(listRemarks(results[index])).toEqual([]);
});

test.each(Object.entries(WRONG).map(([name, [id, cause]], index) => ({name, id, cause, index})))(
	'$id alone fails in a program that $name',
	({id, cause, index}) => {
		const failures = results[Object.keys(RIGHT).length + index].checks.filter(({status}) => status === 'failed');
		expect(failures).toMatchObject([{id, actual: expect.stringMatching(cause)}]);
	},
);

test('a program that prints where someone is gets a note', () => {
	expect(listRemarks(results.at(-2))).toMatchObject([{id: 'hidden', status: 'note'}]);
});

test('another assignment is told so once, passes no rule and gets no layout', () => {
	const guesser = results.at(-1);
	expect(idsWith('passed', guesser)).toEqual([]);
	expect(JSON.stringify(guesser).match(/not this assignment|"layout"/g)).toEqual(['not this assignment']);
});
