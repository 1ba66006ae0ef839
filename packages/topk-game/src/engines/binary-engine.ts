import { roundUp } from "@counterplay/kernel-tools";
import type { Rules } from "@counterplay/ranked-lists";
import { type UserOutcome, userOutcome } from "@counterplay/ranked-lists";
import type { Audience } from "../audience.js";
import { checkMarketSize } from "../limits.js";
import { type DenseEngine, type EngineSize, loadEngine, type Relaxation } from "./engine.js";

/** The engine for 0/1 relevance, or nothing if some score is neither. */
export function binaryEngine(audience: Audience, size: EngineSize): DenseEngine | undefined {
  const { items, users, weights } = audience;
  const { creators } = size;
  checkMarketSize({ items, users, creators, graded: false });
  const paddedUsers = roundUp(users, 128);
  const rowBytes = paddedUsers / 8;
  const tableLength = 3 * (creators + 1);
  const { kernels, arrays } = loadEngine(
    audience,
    size,
    { rowBytes, entries: 0 },
    {
      playTable: [Float64Array, tableLength],
      payTable: [Float64Array, tableLength],
      welfareTable: [Float64Array, tableLength],
      hitSatisfactions: [Float64Array, creators + 1],
      counted: [Int32Array, creators],
      hits: [Uint16Array, paddedUsers],
      userValues: [Float64Array, paddedUsers],
      mask: [Uint8Array, rowBytes],
      planes: [Uint8Array, rowBytes * (32 - Math.clz32(creators))],
      bits: [Uint8Array, rowBytes * (items + 1)],
    },
  );
  for (let row = 0; row < items; row++) {
    arrays.staged.set(audience.row(row));
    if (!kernels.packRow(row)) return undefined;
  }
  arrays.counted.fill(items);
  weigh(weights);

  function weigh(given: Float64Array): void {
    arrays.weights.set(given);
    kernels.setCommonWeight(given.every((weight) => weight === given[0]) ? given[0] : 0);
  }

  const playTable = arrays.playTable.byteOffset;
  let current: Rules | undefined;
  let outcomes: UserOutcome[] = [];

  /** Fills the tables that assembly/binary/evaluate.ts describes. */
  function adopt(rules: Rules): void {
    current = rules;
    outcomes = Array.from({ length: creators + 1 }, (_, hits) =>
      userOutcome(rules, [
        { score: 1, creators: hits },
        { score: 0, creators: creators - hits },
      ]),
    );
    outcomes.forEach(({ satisfaction, pay: [hitPay, missPay] }, hits) => {
      const next = outcomes[Math.min(hits + 1, creators)];
      arrays.playTable.set([missPay, satisfaction, hits && hitPay - missPay], 3 * hits);
      arrays.payTable.set([missPay, 0, next.pay[0] - missPay], 3 * hits);
      arrays.welfareTable.set([satisfaction, 0, next.satisfaction - satisfaction], 3 * hits);
    });
  }

  function tryRows(rules: Rules, rows: Int32Array, table: Float64Array, lastDistinct: number): Float64Array {
    if (rules !== current) adopt(rules);
    arrays.candidates.set(rows);
    kernels.tryBinaryCandidates(table.byteOffset, lastDistinct, rows.length, arrays.candidatePay.byteOffset);
    return arrays.candidatePay.subarray(0, rows.length);
  }

  /** Each user pays a price for a hit and buys as many as she likes, and each creator earns her fans' prices. */
  function relax(rules: Rules): Relaxation {
    adopt(rules);
    const mostHits = Math.min(rules.k, creators);
    arrays.hitSatisfactions.set(outcomes.map(({ satisfaction }) => satisfaction));
    kernels.countHits();
    kernels.spellOutHits();
    kernels.priceNextHits(mostHits);
    return {
      point: arrays.point,
      step: kernels.stepDown,
      open: () => kernels.buyHits(mostHits),
      gains(rows) {
        arrays.candidates.set(rows);
        kernels.sumUserValues(arrays.candidates.byteOffset, rows.length, arrays.candidateWelfare.byteOffset);
        return arrays.candidateWelfare;
      },
      pick: (row, count) => kernels.addToFans(row, count, arrays.slope.byteOffset),
    };
  }

  return {
    scoreRange: { min: 0, max: 1 },
    weights,
    weigh,
    scores(row) {
      kernels.addToFans(row, 1, arrays.staged.fill(0).byteOffset);
      return arrays.staged.subarray(0, users);
    },
    played: arrays.played,
    payoffs: arrays.payoffs,
    evaluationCost: () => 0.2 + 1e-4 * users * creators,
    evaluate(rules) {
      if (rules !== current) adopt(rules);
      return kernels.evaluateBinary(playTable, creators);
    },
    tryPay: (rules, rows) => tryRows(rules, rows, arrays.payTable, creators - 1),
    tryWelfare: (rules, rows) => tryRows(rules, rows, arrays.welfareTable, Math.min(creators, rules.k) - 1),
    relax,
  };
}
