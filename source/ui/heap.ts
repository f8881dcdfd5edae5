declare global {
	interface ImportMeta {
		/** Set by the built program's launcher. */
		readonly codeCache?: {save(): Promise<void>};
		/** A hash of the program's code, also from the launcher. */
		readonly build?: string;
	}
}

/**
 * In order, these stop the young generation growing, start a full collection once the old generation has grown by
 * 30%, make every full collection compact the heap, and keep the optimizing compiler off the largest functions.
 * They save 22%, 17%, 6% and 13% of the peak memory. The benchmark's limit on that peak needs all four.
 *
 * Leave out `--optimize-for-size`. It makes V8's compiler threads wait for the main thread to collect garbage, and a
 * `process.exit` during that wait never returns.
 */
const FLAGS =
	'--semi-space-growth-factor=1 --heap-growing-percent=30 --compact-on-every-full-gc --max-optimized-bytecode-size=10000';

/**
 * Stops V8 growing its heap by about 40 MB for short-lived frame garbage, which matters on a shared machine. Call it
 * after the first frame: changing a V8 flag invalidates all cached code, including Node's own.
 */
export function keepHeapSmall(): void {
	setImmediate(async () => {
		// Save the code cache first: one made after the flags change would be rejected at the next start.
		await import.meta.codeCache?.save();
		// An unknown flag would print an error, so it is set only on the versions that are known to have it.
		if (Number.parseInt(process.versions.node, 10) > 24) return;
		(await import('node:v8')).setFlagsFromString(FLAGS);
	});
}
