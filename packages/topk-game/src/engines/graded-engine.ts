import { roundUp } from "@counterplay/kernel-tools";
import {
  BACKWARD,
  BY_CHOICE,
  checkRules,
  LARGEST_NUMBER,
  MARGINAL,
  needsQuadrature,
  noiseFloor,
  type Rules,
  SHAPLEY,
  shapleyRules,
  TILE,
} from "@counterplay/ranked-lists";
import type { Audience } from "../audience.js";
import { checkMarketSize } from "../limits.js";
import { type DenseEngine, type EngineSize, loadEngine, type Relaxation } from "./engine.js";

const LOWEST_KEY = -(2 ** 31);
const HIGHEST_KEY = 2 ** 31 - 1;

/** The engine for any relevance, or nothing if some score is out of range, or needs 64 bits and `wide` is false. */
export function gradedEngine(audience: Audience, size: EngineSize, wide: boolean): DenseEngine | undefined {
  const { items, users } = audience;
  const { creators } = size;
  checkMarketSize({ items, users, creators, graded: wide ? "wide" : true });
  const stride = roundUp(users, 4);
  // The blank row may take a slot, and sorting works on four at a time.
  const slots = Math.min(creators, items) + 5;
  const { kernels, arrays, adopt } = loadEngine(
    audience,
    size,
    { rowBytes: 4 * stride, entries: slots },
    {
      scoreRange: [Float64Array, 4],
      slotKeys: [Int32Array, slots],
      slotTotals: [Float64Array, 4 * slots],
      contenderSlots: [Int32Array, slots],
      contenderScores: [Float64Array, slots],
      listKeys: [Int32Array, TILE * slots],
      rivalPlaces: [Int32Array, TILE * slots],
      rivalScores: [Float64Array, TILE * slots],
      tiedSlots: [Int32Array, TILE * slots],
      tiedBits: [Uint8Array, (TILE / 8) * slots],
      slotNumbers: [Int32Array, slots],
      scoresByKey: [BigUint64Array, 2 ** 18],
      field: [Float64Array, 6 * (users + 1)],
      cutoffKeys: [Int32Array, roundUp(users, 32)],
      // An entrant is compared with 32 users at a time, which may run past its row.
      keys: [Int32Array, stride * (items + 2) + 32],
      wideScores: [Float64Array, wide ? stride * (items + 1) : 0],
    },
  );
  kernels.setWide(wide);
  for (let row = 0; row < items; row++) {
    arrays.staged.set(audience.row(row));
    if (!kernels.storeRow(row)) return undefined;
  }
  const scoreRange = { min: Math.min(...arrays.scoreRange), max: Math.max(...arrays.scoreRange) };
  if (Math.max(-scoreRange.min, scoreRange.max) > LARGEST_NUMBER) return undefined;
  arrays.keys.fill(LOWEST_KEY, stride * (items + 1));
  arrays.slotNumbers.set([...arrays.slotNumbers.keys()]);
  arrays.cutoffKeys.fill(HIGHEST_KEY);

  /** Fills the candidates' pay and gain, and returns the rivals' welfare. */
  function tryAgainstRivals(rules: Rules, rows: Int32Array, hasClosedForm: boolean): number {
    adopt(rules);
    arrays.candidates.set(rows);
    if (!hasClosedForm) return kernels.tryAgainstRivals(rows.length);
    kernels.faceRivals();
    return kernels.tryGradedCandidates(rows.length);
  }

  function tryWelfare(rules: Rules, rows: Int32Array): Float64Array {
    const rivalsWelfare = tryAgainstRivals(rules, rows, !needsQuadrature(rules));
    return arrays.candidateWelfare.subarray(0, rows.length).map((gain) => rivalsWelfare + gain);
  }

  function tryMarginalPay({ k, beta, noise }: Rules, rows: Int32Array): Float64Array {
    const plain = checkRules({ k, beta, noise });
    const hasClosedForm = !needsQuadrature(plain);
    // Without her, a blank item fills a list that the rivals cannot.
    if (creators <= k) tryAgainstRivals(plain, Int32Array.of(items), hasClosedForm);
    const without = creators <= k ? arrays.candidateWelfare[0] : 0;
    tryAgainstRivals(plain, rows, hasClosedForm);
    return arrays.candidateWelfare.subarray(0, rows.length).map((gain) => gain - without);
  }

  function tryPay(rules: Rules, rows: Int32Array): Float64Array {
    const { scheme } = rules;
    if (scheme === MARGINAL) return tryMarginalPay(rules, rows);
    if (scheme === BACKWARD || scheme === SHAPLEY) {
      adopt(scheme === SHAPLEY ? shapleyRules(creators) : rules);
      arrays.candidates.set(rows);
      kernels.tryByRank(rows.length);
    } else {
      tryAgainstRivals(rules, rows, scheme === BY_CHOICE && !needsQuadrature(rules));
    }
    return arrays.candidatePay.subarray(0, rows.length);
  }

  function evaluate(rules: Rules): number {
    adopt(rules);
    const welfare = kernels.evaluateGraded();
    if (rules.scheme === SHAPLEY && rules.k !== creators) evaluate(shapleyRules(creators));
    return welfare;
  }

  /** Each user is given K free items at some level. By submodularity, no items add more together than one by one. */
  function relax({ k, beta, noise }: Rules): Relaxation {
    const plain = checkRules({ k, beta, noise });
    const hasClosedForm = !needsQuadrature(plain);
    const floor = noiseFloor(plain);
    const blanks = Math.max(0, k - creators);
    adopt(plain);
    kernels.levelWithPlayed(floor);

    /** Returns the row's gain. */
    function pick(row: number, count: number): number {
      if (hasClosedForm) return kernels.enter(row, -count, arrays.slope.byteOffset);
      arrays.candidates[0] = row;
      kernels.tryAgainstLevels(floor, 1, -count);
      return arrays.candidateWelfare[0];
    }

    return {
      point: arrays.point,
      step: kernels.stepDown,
      open() {
        arrays.slope.fill(1);
        return kernels.faceLevels(floor) + (blanks && blanks * pick(items, blanks));
      },
      gains(rows) {
        arrays.candidates.set(rows);
        if (hasClosedForm) kernels.tryGradedCandidates(rows.length);
        else kernels.tryAgainstLevels(floor, rows.length, 0);
        return arrays.candidateWelfare.slice(0, rows.length);
      },
      pick,
    };
  }

  return {
    scoreRange,
    weights: audience.weights,
    weigh: (weights) => arrays.weights.set(weights),
    scores(row) {
      kernels.stageRow(row);
      return arrays.staged.subarray(0, users);
    },
    played: arrays.played,
    payoffs: arrays.payoffs,
    evaluationCost: (rules) =>
      0.3 + 1e-4 * users * Math.min(rules.k, creators) * (creators + (needsQuadrature(rules) ? 800 : 40)),
    evaluate,
    tryPay,
    tryWelfare,
    relax,
  };
}
