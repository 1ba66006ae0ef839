import { roundUp } from "@counterplay/kernel-tools";
import { type Levers, loadLiveLists } from "@counterplay/ranked-lists";
import { BLOCK } from "../assembly/shared.js";
import { loadKernels } from "./kernels.generated.js";
import { dot } from "./vectors.js";

/** Users as unit vectors, in row-major order, with their weights in welfare. */
export interface Audience {
  readonly dimensions: number;
  readonly tastes: Float32Array;
  readonly weights: Float64Array;
}

/** A unit vector. */
export type Position = readonly number[];

/** Where creators stand. Those who have left keep a position, at which they may come back. */
export interface Placement {
  readonly positions: readonly Position[];
  readonly left: readonly number[];
}

export interface Outcome {
  /** A creator who has left has what she earns elsewhere. */
  readonly payoffs: number[];
  readonly welfare: number;
}

/** A game in play. It keeps the positions that it is given, and does not check them. */
export interface Board {
  placement(): Placement;
  position(creator: number): Position;
  isPresent(creator: number): boolean;
  /** What she earns where she stands, or would if she came back. */
  pay(creator: number): number;
  /** What she would earn there, if the others stayed. */
  payAt(creator: number, position: Position): number;
  /** The slope of her pay along the sphere, with each user's part taken over scores this far to either side. */
  slope(creator: number, width: number): number[];
  move(creator: number, position: Position, isPresent: boolean): void;
  outcome(): Outcome;
  /** Each user's expected utility. */
  satisfactions(): Float64Array;
}

export function createBoard({ dimensions, tastes, weights }: Audience, levers: Levers, start: Placement): Board {
  const positions = [...start.positions];
  const creators = positions.length;
  const padded = roundUp(weights.length, BLOCK);
  const { lists, kernels, arrays } = loadLiveLists(
    loadKernels,
    { creators, weights, levers, hasNegatives: false },
    {
      tastes: [Float32Array, padded * dimensions],
      position: [Float32Array, dimensions],
      cosines: [Float32Array, padded],
      slope: [Float64Array, dimensions],
      slopeLanes: [Float32Array, 4 * dimensions],
    },
  );
  storeInBlocks(tastes, dimensions, lists.order, arrays.tastes);
  const payWeight = (levers.payWeights ?? weights).reduce((sum, weight) => sum + weight);
  const present = positions.map(() => false);
  /** What is known since the last move. */
  const pays = new Float64Array(creators);
  let outcome: Outcome | undefined;
  let offered: Position | undefined;

  function offer(position: Position): void {
    // A learner mostly moves to where she has just tried.
    if (offered?.every((value, at) => value === position[at])) return;
    arrays.position.set(position);
    kernels.findCosines(dimensions);
    kernels.offerCosines(0);
    offered = position;
  }

  function payAt(creator: number, position: Position): number {
    offer(position);
    return lists.tryOffer(creator);
  }

  function move(creator: number, position: Position, isPresent: boolean): void {
    if (isPresent) {
      offer(position);
      lists.place(creator);
    } else if (present[creator]) {
      lists.remove(creator);
      offered = undefined;
    }
    positions[creator] = position;
    present[creator] = isPresent;
    pays.fill(Number.NaN);
    outcome = undefined;
  }

  function slope(creator: number, width: number): number[] {
    const position = positions[creator];
    offer(position);
    offered = undefined;
    lists.userPay.fill(0);
    let size = 0;
    for (const side of [1, -1]) {
      kernels.offerCosines(side * width);
      size += Math.abs(lists.tryOffer(creator, side / (2 * width)));
    }
    // Brings pay in any unit within the range of 32-bit floats.
    kernels.findSlope(dimensions, 1 / (size || payWeight));
    const outward = dot(arrays.slope, position);
    return position.map((value, at) => arrays.slope[at] - outward * value);
  }

  function evaluate(): Outcome {
    const paid = new Float64Array(creators);
    const welfare = lists.evaluate(paid);
    return {
      payoffs: Array.from(paid, (pay, creator) => (present[creator] ? pay : (levers.leaveBelow ?? 0))),
      welfare,
    };
  }

  positions.forEach((position, creator) => void move(creator, position, !start.left.includes(creator)));
  return {
    placement: () => ({ positions: [...positions], left: [...present.keys()].filter((creator) => !present[creator]) }),
    position: (creator) => positions[creator],
    isPresent: (creator) => present[creator],
    pay(creator) {
      if (Number.isNaN(pays[creator]))
        pays[creator] = present[creator] ? lists.pay(creator) : payAt(creator, positions[creator]);
      return pays[creator];
    },
    payAt,
    slope,
    move,
    outcome: () => (outcome ??= evaluate()),
    satisfactions() {
      outcome ??= evaluate();
      return lists.satisfactions();
    },
  };
}

function storeInBlocks(tastes: Float32Array, dimensions: number, order: Int32Array, blocks: Float32Array): void {
  for (let place = 0; place < order.length; place++) {
    const from = order[place] * dimensions;
    const to = (place - (place % BLOCK)) * dimensions + (place % BLOCK);
    for (let at = 0; at < dimensions; at++) blocks[to + at * BLOCK] = tastes[from + at];
  }
}
