/** More than the different texts of one frame. */
const CAPACITY = 256;

/** A cache that forgets what has not been asked for lately, and so keeps memory level. */
export class RecentMap<Value> {
	private newer = new Map<string, Value>();
	private older = new Map<string, Value>();

	get(key: string): Value | undefined {
		const value = this.newer.get(key);
		if (value !== undefined) return value;
		const old = this.older.get(key);
		return old === undefined ? undefined : this.set(key, old);
	}

	set(key: string, value: Value): Value {
		if (this.newer.size >= CAPACITY) [this.older, this.newer] = [this.newer, new Map()];
		this.newer.set(key, value);
		return value;
	}
}
