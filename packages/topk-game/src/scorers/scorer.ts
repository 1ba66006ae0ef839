import type { DenseEngine, Engine } from "../engines/engine.js";

/** It holds nothing of the caller's matrix, which can then be freed. */
export interface LoadedMarket {
  readonly engine: Engine | DenseEngine;
  readonly catalogues: readonly Int32Array[];
  readonly rowCount: number;
  /** For each of the caller's users: her weight, and where alike users were merged, her column in the engine. */
  readonly weights: Float64Array;
  readonly columnOf?: Int32Array;
  /** For each row. */
  readonly costs?: Float64Array;
}

/** Works out one game's pay and welfare for the engine's played rows. Results last until the next call. */
export interface Scorer {
  /** Roughly how many microseconds `evaluate` takes. */
  readonly evaluationCost: number;
  evaluate(payoffs: Float64Array): number;
  /** For each of these rows in the place of `creator`, who is marked as left out. */
  tryPay(rows: Int32Array, creator: number): Float64Array;
  tryWelfare(rows: Int32Array, creator: number): Float64Array;
}
