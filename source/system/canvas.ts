// The names that Canvas's "Download Submissions" gives to files.

/** An attachment's id and its original name, or else a typed answer or a link. */
const ENDING = String.raw`(?:(?<attachmentId>\d+)_(?<original>.+)|(?<answer>(?:text|link)\.html))$`;

/** A student's name has no capitals. It may hold underscores, so the first field of digits ends it. */
const NAMED = new RegExp(String.raw`^(?<name>[^A-Z .]*?)_(?<late>LATE_)?(?<id>\d+)_${ENDING}`, 's');
const ANONYMOUS = new RegExp(String.raw`^(?<late>LATE_)?(?<name>anon)_(?!LATE_)(?<id>[A-Za-z\d]+)_${ENDING}`, 's');

export type CanvasName = {
	/** The user id, or the code of an anonymous student. */
	readonly id: string;
	readonly name: string;
	readonly isLate: boolean;
	/** A typed answer or a link has none. */
	readonly attachmentId?: string;
	/** The name that Canvas shows for the file. It keeps the `-1` of a file that was handed in again. */
	readonly originalName: string;
};

export function parseCanvasName(fileName: string): CanvasName | undefined {
	const fields = (ANONYMOUS.exec(fileName) ?? NAMED.exec(fileName))?.groups;
	if (!fields) return undefined;
	const {id = '', name = '', late, attachmentId, original, answer = ''} = fields;
	// macOS stores an accent apart from its letter.
	return {id, name: name.normalize(), isLate: Boolean(late), attachmentId, originalName: original ?? answer};
}

/** Takes off the `-1` or `-2` that Canvas puts before the extension of a file that is handed in again. */
export function removeResubmissionNumber(name: string): string {
	return name.replace(/-\d+(?=\.[^.]+$)/, '');
}
