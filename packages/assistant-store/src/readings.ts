import { type Block, decode, encode, endsOf, joined, merge, pick, placeOf, placesOf, VALUE, WIDTH } from "./blocks.js";
import type { Database } from "./database.js";
import { Memo } from "./memo.js";

/** A row for each reading would cost a call into SQLite for each. This many fill one page of the file. */
const BLOCK_READINGS = 120;
const BLOCKS_AT_ONCE = 16;
const ALL = -1;
const OWN = "FROM readings WHERE facility = ?1 AND sensor = ?2";
const START_OF_BLOCK = `coalesce((SELECT max(first) ${OWN} AND first <= ?3), ?3)`;
export const END_OF_TIME = Number.MAX_SAFE_INTEGER;

/** What is known of a sensor that was given a key. */
export interface SensorSetup {
  readonly kind: "present" | "in" | "out";
  /** Whether a door sends a running total. */
  readonly cumulative: boolean;
  /** The instants between which it had no key. */
  readonly pauses: readonly { readonly from: number; readonly to?: number }[];
}

/** One sensor's readings, in blocks that never overlap. Writes belong in a transaction. */
export class ReadingStore {
  /** For what is worked out from the readings, outside a transaction. Any change empties it. */
  readonly memo = new Memo();

  constructor(
    readonly db: Database,
    readonly facility: string,
    /** Empty for the readings that name none. */
    readonly sensor: string,
    readonly setup?: SensorSetup,
  ) {}

  /** Merges in readings with distinct times. Returns the first instant that changed, if any. */
  write(fresh: Block): number | undefined {
    let firstChange: number | undefined;
    for (let start = 0, end = 0; start < fresh.length; start = end) {
      const [old = new Float64Array(), next] = this.blocksFrom(fresh[start], 2);
      while (end < fresh.length && !(fresh[end] >= next?.[0])) end += WIDTH;
      const { merged, changedAt } = merge(old, fresh.subarray(start, end));
      if (changedAt === undefined) continue;
      firstChange ??= changedAt;
      this.replace(old, merged);
    }
    return firstChange;
  }

  /** Removes the readings whose place in their block passes the test, and returns them. */
  take(isTaken: (block: Block, at: number) => boolean, from = 0, to = END_OF_TIME): Block[] {
    return this.blocksFrom(from, ALL, to).flatMap((block) => {
      const [taken, kept]: number[][] = [[], []];
      for (const at of placesOf(block))
        (block[at] >= from && block[at] <= to && isTaken(block, at) ? taken : kept).push(at);
      if (taken.length === 0) return [];
      this.replace(block, pick(block, kept));
      return [pick(block, taken)];
    });
  }

  /** The readings from one instant to another, both included, in runs that are never empty. */
  *between(from: number, to: number): Generator<Block> {
    for (let start = from; ; ) {
      const blocks = this.blocksFrom(start, BLOCKS_AT_ONCE, to);
      for (const block of blocks) {
        let [low, high] = [0, block.length];
        while (low < high && block[low] < start) low += WIDTH;
        while (low < high && block[high - WIDTH] > to) high -= WIDTH;
        if (low < high) yield block.subarray(low, high);
      }
      if (blocks.length < BLOCKS_AT_ONCE) return;
      start = (blocks[BLOCKS_AT_ONCE - 1].at(-WIDTH) as number) + 1;
    }
  }

  /** The stored readings at the instants of these. */
  at(wanted: Block): Block {
    if (wanted.length === 0) return wanted;
    const found = Array.from(this.between(...endsOf(wanted)), (block) =>
      pick(
        block,
        placesOf(block).filter((at) => placeOf(wanted, block[at]) >= 0),
      ),
    );
    return joined(found);
  }

  /** The instants of the first readings at or after `from`. */
  timesFrom(from: number, count: number): number[] {
    const times = this.blocksFrom(from, count + 1).flatMap((block) => placesOf(block).map((at) => block[at]));
    return times.filter((time) => time >= from).slice(0, count);
  }

  /** The readings at or before `to`, the latest first. */
  *backFrom(to: number): Generator<Block> {
    const sql = `SELECT block, width ${OWN} AND first <= ?3 ORDER BY first DESC LIMIT 1`;
    for (let end = to; ; ) {
      const [block] = this.db.all<[Buffer, number]>(sql, this.facility, this.sensor, end).map(decode);
      if (!block) return;
      for (let at = block.length - WIDTH; at >= 0; at -= WIDTH) {
        if (block[at] <= to) yield block.subarray(at, at + WIDTH);
      }
      end = block[0] - 1;
    }
  }

  /** The last reading with a value, at or before `to`. */
  last(to: number): Block | undefined {
    for (const reading of this.backFrom(to)) if (!Number.isNaN(reading[VALUE])) return reading;
    return undefined;
  }

  /** Starts with the block that holds `time`, or would. */
  private blocksFrom(time: number, limit: number, to = END_OF_TIME): Block[] {
    const sql = `SELECT block, width ${OWN} AND first BETWEEN ${START_OF_BLOCK} AND ?4 ORDER BY first LIMIT ?5`;
    return this.db.all<[Buffer, number]>(sql, this.facility, this.sensor, time, to, limit).map(decode);
  }

  private replace(old: Block, readings: Block): void {
    const { db, facility, sensor } = this;
    this.memo.clear();
    if (old.length > 0) db.run(`DELETE ${OWN} AND first = ?3`, facility, sensor, old[0]);
    const count = readings.length / WIDTH;
    const length = WIDTH * Math.ceil(count / Math.ceil(count / BLOCK_READINGS));
    for (let at = 0; at < readings.length; at += length) {
      const bytes = encode(readings.subarray(at, at + length));
      db.run("INSERT INTO readings VALUES (?, ?, ?, ?, ?)", facility, sensor, readings[at], WIDTH, bytes);
    }
  }
}
