declare global {
	interface ImportMeta {
		/** Given by the built program's launcher. */
		readonly codeCache?: {keep(): Promise<void>};
	}
}

/**
 * Frames make short-lived garbage, and V8 answers by growing its heap by some 40 MB, which adds up on a
 * shared machine. This comes after the first frame, since a changed flag voids all cached code, Node's own included.
 */
export function keepHeapSmall(): void {
	setImmediate(async () => {
		// This is the last moment at which V8 makes code that the next start will accept.
		await import.meta.codeCache?.keep();
		// An unknown flag would print an error, so it is set only on the versions that are known to have it.
		if (Number.parseInt(process.versions.node, 10) > 24) return;
		(await import('node:v8')).setFlagsFromString('--semi-space-growth-factor=1 --optimize-for-size');
	});
}
