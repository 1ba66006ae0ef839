import { filled, mapped, spreadOut, sum, type Vector, weightedSum } from "../../vectors.js";

/** Crowds are averaged over about this share of the day to each side, so that shares hold little noise. */
const REACH = 1 / 14;
/** This share of a day's mean is added to each slot, so that a quiet slot still follows the rest of its day. */
const PADDING = 0.3;
/** A crowd within this share of another counts as its equal. */
const ALIKE = 0.2;

/**
 * Crowds scale: when a busy weekday loses half its crowd, a quiet one loses half of its own, and not as many people.
 * So a change reaches each signal and slot in proportion to how busy that is.
 */
export class Week {
  private readonly crowds: readonly Vector[];
  private averageShares?: Vector[];

  /** Takes each signal's usual crowd. Where all are 0, every change is shared in full. */
  constructor(crowds: readonly Vector[]) {
    const { length } = crowds[0];
    const decay = Math.exp(-1 / (REACH * length));
    const weights = spreadOut(filled(length, 1), decay);
    this.crowds = crowds.map((crowd) => {
      const padding = (PADDING * sum(crowd)) / length;
      return mapped(spreadOut(crowd, decay), (near, k) => near / weights[k] + padding);
    });
  }

  /** For each signal and slot, its share of a change on a day with this signal or, with none given, an average day. */
  shares(signal?: number): Vector[] {
    const { crowds } = this;
    if (signal !== undefined) return this.sharesOf(crowds[signal]);
    this.averageShares ??= this.sharesOf(weightedSum(filled(crowds.length, 1 / crowds.length), crowds));
    return this.averageShares;
  }

  private sharesOf(source: Vector): Vector[] {
    return this.crowds.map((crowd) => mapped(crowd, (value, k) => share(value, source[k])));
  }
}

/** The ratio, bent up to reach 1 where the crowds are alike. More than 1 would blow up a quiet day's noise. */
function share(crowd: number, source: number): number {
  if (crowd >= (1 - ALIKE) * source) return 1;
  const ratio = crowd / source;
  return Math.max(ratio, 1 - 2 * (1 - ALIKE - ratio));
}
