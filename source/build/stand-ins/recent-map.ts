const CAPACITY = 512;

/** A cache that starts again when full. It has room for several frames' text, and keeps memory level. */
export class RecentMap<Key, Value> extends Map<Key, Value> {
	override set(key: Key, value: Value): this {
		if (this.size >= CAPACITY) this.clear();
		return super.set(key, value);
	}
}
