/** Before a key's characters stand its value, in two halves, and its length. */
const HEAD = 3;

/**
 * Maps texts of up to 65,535 characters to numbers from 0. A `Map` with a million keys is several times slower, as it
 * follows pointers all over the heap. Here a look-up touches two places.
 */
export class TextMap {
  /** Pairs of a hash and a place in `pool`, which is 0 in an empty slot. */
  private slots = new Int32Array(32);
  private pool = new Uint16Array(64);
  private used = 1;
  private size = 0;

  /** -1 if the key is absent. */
  get(key: string): number {
    const { slots, pool } = this;
    const hash = hashOf(key);
    const mask = slots.length - 2;
    for (let slot = hash & mask; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      const start = slots[slot + 1];
      if (slots[slot] !== hash || pool[start + 2] !== key.length) continue;
      let at = 0;
      while (at < key.length && pool[start + HEAD + at] === key.charCodeAt(at)) at++;
      if (at === key.length) return (pool[start] << 16) | pool[start + 1];
    }
    return -1;
  }

  /** The key must be absent. */
  add(key: string, value: number): void {
    const start = this.used;
    this.used += HEAD + key.length;
    if (this.used > this.pool.length) {
      const longer = new Uint16Array(2 * this.used);
      longer.set(this.pool);
      this.pool = longer;
    }
    const { pool, slots } = this;
    pool[start] = value >>> 16;
    pool[start + 1] = value;
    pool[start + 2] = key.length;
    for (let at = 0; at < key.length; at++) pool[start + HEAD + at] = key.charCodeAt(at);

    if (4 * ++this.size > slots.length) {
      this.slots = new Int32Array(2 * slots.length);
      for (let slot = 0; slot < slots.length; slot += 2)
        if (slots[slot + 1] !== 0) this.place(slots[slot], slots[slot + 1]);
    }
    this.place(hashOf(key), start);
  }

  private place(hash: number, start: number): void {
    const { slots } = this;
    const mask = slots.length - 2;
    let slot = hash & mask;
    while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
    slots[slot] = hash;
    slots[slot + 1] = start;
  }
}

/** FNV-1a, with its high bits folded into the low ones, which choose the slot. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}
