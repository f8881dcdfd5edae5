/** A run of backticks longer than any in the text, so that the text cannot close its own code span or block. */
function fenceFor(text: string, least: number): string {
	return '`'.repeat(Math.max(least, ...(text.match(/`+/g) ?? []).map(run => run.length + 1)));
}

/** Wraps text in a code span, so that Markdown neither formats it nor turns it into a link. */
export function codeSpan(text: string): string {
	const fence = fenceFor(text, 1);
	return text.includes('`') ? `${fence} ${text} ${fence}` : `${fence}${text}${fence}`;
}

export function codeBlock(text: string): string {
	const fence = fenceFor(text, 3);
	return `${fence}text\n${text.replace(/\n$/, '')}\n${fence}`;
}
