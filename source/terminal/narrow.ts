/** Latin, punctuation, arrows, box drawing and blocks: one column each in every terminal. */
const NARROW = /^[\x20-\x7e\xa0-\xac\xae-\u02ff\u2010-\u2027\u2190-\u2193\u2500-\u25a0\u25b8\u2713\u2717]*$/;

/** Whether every character takes one column, so that no Unicode table is needed to measure the text. */
export function isNarrow(text: string): boolean {
	return NARROW.test(text);
}
