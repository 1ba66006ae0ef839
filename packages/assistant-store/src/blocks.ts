/** Readings in order of time, each as `WIDTH` numbers: the instant, and then the columns below. NaN is missing. */
export type Block = Float64Array;
export const VALUE = 1;
/** The forecast that was public. */
export const SHOWN = 2;
/** 1 if the time was given on the facility's wall clock, which it then keeps if the zone is corrected. */
export const LOCAL = 3;
export const WIDTH = 4;

/** Where each reading starts. */
export function placesOf(block: Block): number[] {
  return Array.from({ length: block.length / WIDTH }, (_, row) => row * WIDTH);
}

export function pick(block: Block, places: readonly number[]): Block {
  const picked = new Float64Array(places.length * WIDTH);
  for (let at = 0; at < picked.length; at++) picked[at] = block[places[Math.floor(at / WIDTH)] + (at % WIDTH)];
  return picked;
}

/** Where the reading of an instant starts. If there is none, a place before the block, whose columns are undefined. */
export function placeOf(block: Block, time: number): number {
  let [low, high] = [0, block.length / WIDTH];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (block[middle * WIDTH] < time) low = middle + 1;
    else high = middle;
  }
  return block[low * WIDTH] === time ? low * WIDTH : -WIDTH;
}

/** The first and last instants. */
export function endsOf(block: Block): [number, number] {
  return [block[0], block[block.length - WIDTH]];
}

export function joined(blocks: readonly Block[]): Block {
  const whole = new Float64Array(blocks.reduce((length, block) => length + block.length, 0));
  let end = 0;
  for (const block of blocks) {
    whole.set(block, end);
    end += block.length;
  }
  return whole;
}

/** The readings that `others` lacks, or has with another count or forecast. */
export function without(block: Block, others: Block): Block {
  if (others.length === 0) return block;
  const differs = (at: number): boolean => {
    const other = placeOf(others, block[at]);
    return !Object.is(block[at + VALUE], others[other + VALUE]) || !Object.is(block[at + SHOWN], others[other + SHOWN]);
  };
  return pick(block, placesOf(block).filter(differs));
}

/** Sorted by time, with only the last reading of each instant. `onRepeat` gets the places of any two that share one. */
export function inOrder(block: Block, onRepeat?: (earlier: number, later: number) => void): Block {
  let sorted = WIDTH;
  while (sorted < block.length && block[sorted - WIDTH] < block[sorted]) sorted += WIDTH;
  if (sorted >= block.length) return block;
  const places = placesOf(block)
    .sort((a, b) => block[a] - block[b])
    .filter((place, at, all) => {
      const isRepeated = block[place] === block[all[at + 1]];
      if (isRepeated) onRepeat?.(place, all[at + 1]);
      return !isRepeated;
    });
  return pick(block, places);
}

/** A fresh reading replaces the old one. What was shown stays unless it is given, and alone it erases no count. */
export function merge(old: Block, fresh: Block): { merged: Block; changedAt?: number } {
  const merged = new Float64Array(old.length + fresh.length);
  let changedAt: number | undefined;
  let [from, to] = [0, 0];
  for (let at = 0; at < fresh.length; at += WIDTH, to += WIDTH) {
    const time = fresh[at];
    while (from < old.length && old[from] < time) for (let k = 0; k < WIDTH; k++) merged[to++] = old[from++];
    for (let k = 0; k < WIDTH; k++) merged[to + k] = fresh[at + k];
    if (old[from] !== time) {
      changedAt ??= time;
      continue;
    }
    if (Number.isNaN(fresh[at + SHOWN])) merged[to + SHOWN] = old[from + SHOWN];
    else if (Number.isNaN(fresh[at + VALUE])) merged[to + VALUE] = old[from + VALUE];
    for (let k = 0; k < WIDTH; k++) if (!Object.is(old[from++], merged[to + k])) changedAt ??= time;
  }
  merged.set(old.subarray(from), to);
  return { merged: merged.subarray(0, to + old.length - from), changedAt };
}

export function encode(block: Block): Buffer {
  return Buffer.from(block.slice().buffer);
}

/** A block that was written with fewer columns gets zeros for the others. */
export function decode([bytes, width]: [Buffer, number]): Block {
  // It copies, because a buffer need not start on a multiple of eight bytes.
  const stored = new Float64Array(new Uint8Array(bytes).buffer);
  if (width === WIDTH) return stored;
  const block = new Float64Array((stored.length / width) * WIDTH);
  for (let from = 0, to = 0; from < stored.length; to += WIDTH) {
    for (let k = 0; k < width; k++) block[to + k] = stored[from++];
  }
  return block;
}
