import type { Day } from "../../controller.js";
import { filled, mapped, sum, type Vector } from "../../vectors.js";
import type { ArchivedDay } from "./archive.js";

/** What a day's readings are compared with: the morning's forecast, and how other days depart from it. */
export interface Curves {
  readonly morning: Vector;
  /** The forecast with a share of its mean added, so that a quiet slot's error is no huge ratio, and its root. */
  readonly size: Vector;
  readonly root: Vector;
  readonly mean: number;
  /** The quietest that each slot was in the last week, the latest day, and the latest with the same signal. */
  readonly others: readonly Vector[];
}

export const TERMS = 11;
/** The indices of two of the terms. */
export const LAST_ERROR = 0;
export const DAY_SO_FAR = 1;
/** An error counts as at most this many times the crowd that was forecast. */
const MOST_SHARE = 3;
const PADDING = 0.15;
/** Over this share of the day, an error's weight falls to 1/e: in the last hours, and in likeness to another day. */
const LAST_HOURS = 1 / 12;
const LIKENESS = 0.4;
/** Likeness to another day needs departures of about this share of the mean to show. */
const CLEAR = 0.25;

export function curvesOf(morning: Vector, signal: number, days: readonly ArchivedDay[]): Curves {
  const mean = sum(morning) / morning.length;
  const week = days.slice(-7).filter(({ crowd }) => crowd !== null);
  const from = (crowd: Day | null | undefined): Vector => mapped(morning, (value, k) => (crowd?.[k] ?? value) - value);
  const quietest = filled(morning.length);
  for (const { crowd } of week) {
    for (let k = 0; k < morning.length; k++)
      quietest[k] = Math.min(quietest[k], (crowd?.[k] ?? morning[k]) - morning[k]);
  }
  const size = mapped(morning, (value) => value + PADDING * mean);
  const others = [quietest, from(week.at(-1)?.crowd), from(week.findLast((day) => day.signal === signal)?.crowd)];
  return { morning, size, root: mapped(size, Math.sqrt), mean, others };
}

/** What a day's readings have shown, taken in one at a time. */
export class SoFar {
  /** The slot of the latest reading. */
  slot = -1;
  private error = 0;
  private errorBefore = 0;
  /** Errors and sizes, added up over the last hours and over the day. */
  private readonly sums = filled(4);
  /** The errors' products with each other day's departures, those departures' squares, and the errors' own. */
  private readonly products: number[];
  private readonly squares: number[];
  private errorSquares = 0;

  constructor(private readonly curves: Curves) {
    this.products = filled(curves.others.length);
    this.squares = filled(curves.others.length);
  }

  add(slot: number, reading: number | null): void {
    if (reading === null) return;
    const { morning, size, others } = this.curves;
    const { sums, products, squares } = this;
    const passed = (slot - this.slot) / morning.length;
    const fast = Math.exp(-passed / LAST_HOURS);
    const slow = Math.exp(-passed / LIKENESS);
    const error = reading - morning[slot];
    this.errorBefore = this.slot < 0 ? error : this.error;
    this.error = error;
    this.slot = slot;
    sums[0] = fast * sums[0] + error;
    sums[1] = fast * sums[1] + size[slot];
    sums[2] += error;
    sums[3] += size[slot];
    this.errorSquares = slow * this.errorSquares + error * error;
    for (let other = 0; other < others.length; other++) {
      const departure = others[other][slot];
      products[other] = slow * products[other] + error * departure;
      squares[other] = slow * squares[other] + departure * departure;
    }
  }

  /** Writes the ways in which a later slot may depart from the morning's forecast. */
  termsFor(later: number, terms: number[]): void {
    const { morning, size, root, mean, others } = this.curves;
    const { slot, error, sums, products, squares } = this;
    const hour = morning.length / 24;
    const share = Math.min(error / size[slot], MOST_SHARE);
    const lately = Math.min(sums[0] / sums[1], MOST_SHARE);
    terms[LAST_ERROR] = share * root[slot] * root[later];
    terms[DAY_SO_FAR] = Math.min(sums[2] / (sums[3] + hour * mean), MOST_SHARE) * size[later];
    // A large error, and a shortfall, are likelier to last and to scale with the crowd.
    terms[2] = share * Math.min(Math.abs(share), 1) * size[later];
    terms[3] = Math.min(lately, 0) * size[later];
    terms[4] = lately * root[slot] * root[later];
    terms[5] = error;
    terms[6] = this.errorBefore;
    terms[7] = morning[slot] - morning[later];
    const doubt = hour * (CLEAR * mean) ** 2;
    for (let other = 0; other < others.length; other++) {
      // A day may be quieter than the quietest, but is seldom more like yesterday than yesterday was.
      const unlike = other === 0 ? 0 : this.errorSquares;
      terms[8 + other] = (others[other][later] * products[other]) / (squares[other] + unlike + doubt);
    }
  }
}
