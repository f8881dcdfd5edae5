/** What Canvas's "Download Submissions" puts before a name: the student or an anonymous code, and the file's id. */
const PREFIX = /^((LATE_)?anon_[A-Za-z\d]+|.*?_\d+)_\d+_/;

/** What Canvas puts before the extension of a file that is handed in again. */
const RESUBMISSION = /-\d+(?=\.[^.]+$)/;

/** A file's name as the student wrote it, without Canvas's additions. */
export function removeCanvasAdditions(name: string): string {
	return name.replace(PREFIX, '').replace(RESUBMISSION, '');
}
