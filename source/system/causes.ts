import {constants} from 'node:os';

const CAUSES: Readonly<Record<string, string>> = {
	EACCES: 'permission denied',
	EPERM: 'permission denied',
	EDQUOT: 'the disk quota is used up',
	ENOSPC: 'the disk is full',
	EFBIG: 'the file size limit is reached',
	EROFS: 'the disk is read-only',
	ENOENT: 'no such file or folder',
	EISDIR: 'it is a folder',
	ENOTDIR: 'a file is in the way of a folder',
	EEXIST: 'a file is in the way of a folder',
	ELOOP: 'its links go round in a circle',
};

/** The system's name for an error, such as `ENOENT`. */
export function errorCode(error: unknown): string {
	const {code = '', errno = 0} = error as NodeJS.ErrnoException;
	// Older Node versions set no `code` on a quota error.
	return errno === -constants.errno.EDQUOT ? 'EDQUOT' : code;
}

/** A short reason for a file system error, to show to the user. */
export function errorReason(error: unknown): string {
	return CAUSES[errorCode(error)] ?? (error as Error).message;
}
