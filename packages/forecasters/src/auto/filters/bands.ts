import { addTo, dot, filled, mapped, spreadOut, sum, type Vector, weightedSum } from "../../vectors.js";

/**
 * A day's curve has three bands: its total, its broad outline and its detail. They move at different speeds (weather
 * changes the total overnight, while a timetable's spikes stay for years), so each band picks its own filters.
 * These are the numbers of independent observations that a day is counted as in each. Neighbouring slots err together,
 * so finer slots do not make them larger.
 */
export const BAND_SIZES: Vector = [1, 3, 6];

/** The outline averages over about this share of the day to each side. */
const OUTLINE_REACH = 1 / 14;
/** Added to the shape, so that a quiet slot is not taken to be free of noise, nor its errors given undue weight. */
const SHAPE_FLOOR = 0.3;

/** How busy each slot is, with a mean near 1 (u). Noise and movement both grow with it. */
export function shapeOf(crowd: Vector): number[] {
  const mean = sum(crowd) / crowd.length;
  return mapped(crowd, (value) => (mean > 0 ? (value / mean + SHAPE_FLOOR) / (1 + SHAPE_FLOOR) : 1));
}

/** One surprise from those of the bands. It leaves out the detail, which a lasting change hardly moves. */
export function overall(surprises: Vector, slots: number): number {
  const sizes = BAND_SIZES.slice(0, slots === 1 ? 1 : -1);
  return dot(sizes, surprises) / sum(sizes);
}

/** Splits and joins curves for a day of a given shape, in which missing slots have shape 0. */
export class Bands {
  private readonly decay: number;
  private readonly total: number;
  private readonly outlineScale: Vector;
  private readonly whitening: Vector;

  constructor(private readonly shape: Vector) {
    this.decay = Math.exp(-1 / (OUTLINE_REACH * shape.length));
    this.total = sum(shape);
    this.outlineScale = mapped(spreadOut(shape, this.decay), (near, k) => (near > 0 ? shape[k] / near : 0));
    this.whitening = mapped(shape, (busy) => (busy > 0 ? 1 / Math.sqrt(busy) : 0));
  }

  /** The bands of an error that is 0 in missing slots, scaled so that all slots have about the same noise. */
  split(error: Vector): Vector[] {
    const total = sum(error);
    // With one slot observed the other bands are empty, and rounding errors must not pass for evidence.
    if (this.shape.includes(this.total)) return [[total / Math.sqrt(this.total)], [], []];
    const outline = spreadOut(error, this.decay);
    const detail = filled(error.length);
    for (let k = 0; k < error.length; k++) {
      const smooth = outline[k] * this.outlineScale[k];
      const whitening = this.whitening[k];
      detail[k] = (error[k] - smooth) * whitening;
      outline[k] = (smooth - (this.shape[k] * total) / this.total) * whitening;
    }
    return [[total / Math.sqrt(this.total)], outline, detail];
  }

  /** Averages the filters' curves, with other weights in each band. */
  blend(weights: readonly Vector[], curves: readonly Vector[]): number[] {
    const [total, outline, detail] = weights.map((band) => weightedSum(band, curves)) as [number[], number[], number[]];
    const gap = spreadOut(addTo(outline, -1, detail), this.decay);
    const joined = mapped(detail, (value, k) => value + gap[k] * this.outlineScale[k]);
    return addTo(joined, (sum(total) - sum(joined)) / this.total, this.shape);
  }
}
