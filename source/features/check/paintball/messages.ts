// Reads what a program's messages mean, where comparing them with each other is not enough.

const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six'];

const NUMBER_WORD = new RegExp(`\\b(${NUMBER_WORDS.join('|')})\\b`, 'gi');

/** The text with "two" as 2, and "last try" as "1 more try". */
export function toDigits(text: string): string {
	return text
		.replace(NUMBER_WORD, word => String(NUMBER_WORDS.indexOf(word.toLowerCase())))
		.replace(/\b(last|final|single) (?=try|chance|attempt|guess|shot|life|turn)/gi, '1 more ');
}

export function readNumbers(text: string): number[] {
	return (toDigits(text).match(/(?<![\w-])-?\d+\b/g) ?? []).map(Number);
}

/** A word for the tries, as a label: "Lives:". */
export const TRIES_LABEL = /\b(tries|trys|attempts|chances|guesses|lives|shots|turns|ammo)( left| remaining)? *[:=]/i;

/** The numbers that the text gives as the tries that remain. Locations, ranges and tries used are left out. */
export function readTries(text: string): number[] {
	const clauses = toDigits(text)
		.replace(/:\s+/g, ': ')
		.replace(/\d+(, ?| | ?- ?| (to|and|through) )\d+(?! (more|tr[iy]|attempt|chance|guess|li[vf]e|shot|turn))/g, '')
		.split(/[\n.!?,|]/);
	const isCount = (clause: string): boolean =>
		/left|remain|to go/i.test(clause) ||
		((TRIES_LABEL.test(clause) || /\b(more|have|now|down to|doubled)\b/i.test(clause)) &&
			!/\b(used|los[et]|less|fewer|made|taken|missed)\b/i.test(clause));
	return clauses.filter(isCount).flatMap(readNumbers);
}

export const CLAIMS_WIN = /\byou('ve| have)? (won|win)\b(?!['’]t)/i;

export const CLAIMS_LOSS =
	/\byou('ve| have)? (lose|lost|loose)\b(?! (an?|one|1|your|that|no)\b)|out of (tries|attempts|guesses)|finished all|(shot|hit) your (own )?partner/i;

/** Words that tell how a game has ended. */
export const OUTCOME =
	/\b(w[io]n|victor|congrat|success|champ|loo?s[et]|loss|defeat|fail|over\b|gameover|ended|ends|finished|out of|r[au]n out|no (more|tr|att|cha|gue|liv|sho|tur)|used (up|all)|exhaust|luck|hit|sho+t|struck|strike|splat|paint(ed)?\b|got\b|nailed|tagged|elimina|kill|dead|die|bullseye|friendly|alert|spott|saw|seen|heard|caught|notic|found|accident|oops|(good|nice|great) (job|work)|well done)/i;

/** Lines that a programmer left in, such as "DEBUG 3", "won=1" or "end of loop". */
const DEBUG_LINE =
	/\b(debug\w*|dbg|todo|trace)\b|^\W*(test\w*|(got |made it )?here|done|end|ok|exit\w*|check\w*)[\W\d]*$/i;
const CODE_TALK =
	/\w ?= ?[\w-]|^\W*\w+: *(-?\d+|true|false)\W*$|\b(loop|main|switch|case|flag|function|branch|return\w*)\b/i;

/** Lines that any ending may have: where the people were, and a farewell. */
const ASIDE = /\d\D{1,8}\d|thank|bye\b|press /i;

/** The text without the lines that tell the player nothing of what has happened. */
export function keepMessages(text: string): string {
	const isMessage = (line: string): boolean =>
		!DEBUG_LINE.test(line) &&
		(!CODE_TALK.test(line) || /\b(your?|game over)\b|!/i.test(line)) &&
		(!ASIDE.test(line) || OUTCOME.test(line) || /\b(you (?!for)|she|her)\b/i.test(line));
	return text.split('\n').filter(isMessage).join('\n');
}
