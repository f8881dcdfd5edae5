/**
 * Frames make short-lived garbage, and V8 answers by growing its heap by some 40 MB, which adds up on a
 * shared machine. This comes after the first frame, since a changed flag voids Node's cache of its own modules.
 */
export function keepHeapSmall(): void {
	// An unknown flag would print an error, so it is set only on the versions that are known to have it.
	if (Number.parseInt(process.versions.node, 10) > 24) return;
	void import('node:v8').then(v8 => v8.setFlagsFromString('--semi-space-growth-factor=1 --optimize-for-size'));
}
