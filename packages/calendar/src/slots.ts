import { MINUTE, timeOfDay } from "./times.js";

/** How a slot's readings are combined: `mean` for people present, and `sum` for arrivals. */
export type Aggregate = "mean" | "sum";

/** The slot of its day in which a wall-clock time falls. Slot 0 starts at `firstMinute`, and earlier ones are negative. */
export function slotAt(wall: number, slotMinutes: number, firstMinute = 0): number {
  return Math.floor((timeOfDay(wall) - firstMinute * MINUTE) / (slotMinutes * MINUTE));
}

/** What has fallen into each of a row of slots. */
export class SlotTally {
  private readonly sums: Float64Array;
  private readonly weights: Float64Array;

  constructor(slots: number) {
    this.sums = new Float64Array(slots);
    this.weights = new Float64Array(slots);
  }

  /** NaN is no reading, and a slot outside the row is passed over. A weight makes the mean a weighted one. */
  add(slot: number, value: number, weight = 1): void {
    if (slot < 0 || slot >= this.sums.length || Number.isNaN(value)) return;
    this.sums[slot] += weight * value;
    this.weights[slot] += weight;
  }

  /** Null for a slot with no reading, which is never the same as 0. */
  get(slot: number, aggregate: Aggregate): number | null {
    if (this.weights[slot] === 0) return null;
    return aggregate === "sum" ? this.sums[slot] : this.sums[slot] / this.weights[slot];
  }
}
