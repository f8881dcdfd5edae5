/** Latin, punctuation, arrows, box drawing, blocks and shapes: one column each in every terminal. */
const NARROW =
	/^[\x20-\x7e\xa0-\xac\xae-\u02ff\u2010-\u2027\u2039\u203a\u2190-\u21ff\u2500-\u25fc\u2605\u2713\u2715\u2717]*$/;

/** Whether every character takes one column, so that no Unicode table is needed to measure the text. */
export function isNarrow(text: string): boolean {
	return NARROW.test(text);
}
