import { type Layout, roundUp } from "@counterplay/kernel-tools";
import type { Rules } from "@counterplay/ranked-lists";
import { type Chooser, loadChooser } from "@counterplay/ranked-lists";
import type { Audience } from "../audience.js";
import { type Kernels, loadKernels } from "../kernels.generated.js";

/** An audience in kernel memory. Results are views of that memory, and last until the next call. */
export interface Engine {
  readonly scoreRange: { readonly min: number; readonly max: number };
  readonly weights: Float64Array;
  /** The row that each creator plays. Set it before a call; `LEFT_OUT` marks the one whose options are tried. */
  readonly played: Int32Array;
  /** Filled by `evaluate`. */
  readonly payoffs: Float64Array;
  /** Uses these weights in place of `weights`, until it is given those again. */
  weigh(weights: Float64Array): void;
  /** Roughly how many microseconds `evaluate` takes. */
  evaluationCost(rules: Rules): number;
  /** Returns the welfare. */
  evaluate(rules: Rules): number;
  /** What the creator who is left out would be paid for each of these rows. */
  tryPay(rules: Rules, rows: Int32Array): Float64Array;
  tryWelfare(rules: Rules, rows: Int32Array): Float64Array;
  /** A relaxation of the search for the best welfare that starts from the played rows. */
  relax(rules: Rules): Relaxation;
  /** Each user's expected utility, from an engine that has no `scores` to work it out from. */
  satisfactions?(rules: Rules): Float64Array;
}

/** An engine in which every item has a score for every user. */
export interface DenseEngine extends Engine {
  /** A row's score for each user. */
  scores(row: number): Float64Array;
}

export const LEFT_OUT = -1;

/**
 * For any `point`, which has a number for each user, no profile has more welfare than `open()` plus each creator's
 * highest gain. That sum is convex in the point.
 */
export interface Relaxation {
  readonly point: Float64Array;
  /** Takes in a new point, moving it to the nearest allowed one. */
  open(): number;
  gains(rows: Int32Array): Float64Array;
  /** Notes that this many creators have their highest gain at `row`. */
  pick(row: number, creators: number): void;
  /** After all picks, moves the point to lower the sum by about `excess`. False if the sum is flat there. */
  step(excess: number, momentum: number): boolean;
}

export interface EngineSize {
  readonly creators: number;
  readonly longestCatalogue: number;
}

/** The arrays that assembly/market.ts, slots.ts and relaxation.ts describe. */
function commonLayout({ items, users }: Omit<Audience, "row">, { creators, longestCatalogue }: EngineSize) {
  const paddedUsers = roundUp(users, 128);
  const candidates = Math.max(longestCatalogue, items + 1);
  return {
    weights: [Float64Array, paddedUsers],
    staged: [Float64Array, paddedUsers],
    played: [Int32Array, creators],
    payoffs: [Float64Array, creators],
    candidates: [Int32Array, candidates],
    candidatePay: [Float64Array, candidates],
    candidateWelfare: [Float64Array, candidates],
    slotRows: [Int32Array, creators + 1],
    slotCopies: [Int32Array, creators + 1],
    rowSlots: [Int32Array, items],
    point: [Float64Array, users],
    slope: [Float64Array, users],
    direction: [Float64Array, users],
  } satisfies Layout;
}

type Loaded<L extends Layout> = Chooser<Kernels, ReturnType<typeof commonLayout>> & Chooser<Kernels, L>;

/** Loads the kernels with the common arrays and an engine's own, for lists of up to `entries` entries. */
export function loadEngine<L extends Layout>(
  audience: Omit<Audience, "row">,
  size: EngineSize,
  shape: { rowBytes: number; entries: number },
  own: L,
): Loaded<L> {
  const loaded = loadChooser(loadKernels, shape.entries, { ...commonLayout(audience, size), ...own }) as Loaded<L>;
  loaded.kernels.setShape(audience.users, size.creators, audience.items, shape.rowBytes);
  loaded.arrays.weights.set(audience.weights);
  return loaded;
}
