import { addTo, dot, filled, mapped, spreadOut, type Vector, weightedSum } from "../../vectors.js";

/** The ways to react to a crowded slot, in the order of their strengths (θ): move a little, move far, stay away. */
export const WAYS = 3;
export const STAY_AWAY = 2;

/** How far visitors move, as shares of the day. */
const REACHES = [1 / 54, 1 / 6];
/** The least value of 1 + θ·u. At 0 a crowd would draw an equal crowd, and no forecast could come true. */
const LEAST_DAMPING = 0.1;
/** The solver stops when its squared residual has fallen by this factor. */
const TOLERANCE = 1e-10;

/** Visitors' reaction to a forecast on a day of a given shape (u): Y = demand − Σ θ·L·A. */
export class Reaction {
  private readonly moves: readonly { decay: number; near: Vector }[];

  constructor(private readonly shape: Vector) {
    this.moves = REACHES.map((reach) => {
      const decay = Math.exp(-1 / (reach * shape.length));
      return { decay, near: spreadOut(shape, decay) };
    });
  }

  /**
   * The visitors that each slot loses in each way, at strength 1 (L·A). A move is a Laplacian with weights
   * u_k·u_j·decay^|k − j|, so it keeps the day's total.
   */
  losses(shown: Vector): Vector[] {
    const { shape } = this;
    const away = mapped(shown, (value, k) => value * shape[k]);
    const moved = this.moves.map(({ decay, near }) => {
      const scale = (1 - decay) / (1 + decay);
      const loss = spreadOut(away, decay);
      for (let k = 0; k < loss.length; k++) {
        loss[k] = scale * (away[k] * near[k] - shape[k] * loss[k]);
      }
      return loss;
    });
    return [...moved, away];
  }

  /** The change in the forecast that closes a gap between outcome and forecast: (I + Σ θ·L)⁻¹·gap. */
  settle(strengths: Vector, gap: Vector): number[] {
    const floor = (LEAST_DAMPING - 1) / Math.max(...this.shape);
    const stable = strengths.map((strength) => Math.max(strength, floor));
    // Conjugate gradients, as the matrix is symmetric and positive definite.
    const change = filled(gap.length);
    const residual = gap.slice();
    let direction = gap.slice();
    let size = dot(residual, residual);
    const enough = TOLERANCE * size;
    for (let step = 0; step < 2 * gap.length && size > enough; step++) {
      const image = addTo(weightedSum(stable, this.losses(direction)), 1, direction);
      const length = size / dot(direction, image);
      addTo(change, length, direction);
      addTo(residual, -length, image);
      const smaller = dot(residual, residual);
      direction = addTo(residual.slice(), smaller / size, direction);
      size = smaller;
    }
    return change;
  }
}

/** The reaction as it is now understood, for those who correct a forecast. */
export interface Response {
  /** The visitors that each slot loses when `shown` is shown, or nothing, where `planned` was the forecast. */
  lost(shown: Vector | null, planned: Vector): Vector;
  /** The change in the forecast that comes true, when demand changes by this much. */
  settled(change: Vector): Vector;
}

/** `published` says whether the forecast is meant to come true once shown, or with nothing shown. */
export function responseOf(strengths: Vector, shape: Vector, published: boolean): Response {
  if (strengths.every((strength) => strength === 0))
    return { lost: () => filled(shape.length), settled: (change) => change };
  const reaction = new Reaction(shape);
  return {
    lost(shown, planned) {
      const news = addTo(shown?.slice() ?? filled(shape.length), published ? -1 : 0, planned);
      return weightedSum(strengths, reaction.losses(news));
    },
    settled: (change) => (published ? reaction.settle(strengths, change) : change),
  };
}
