import { type Embeddings, type PredictedRelevance, predictedRelevance } from "@counterplay/datasets";
import { average, pairedInterval } from "@counterplay/statistics";
import { range } from "d3-array";
import { relevanceRule } from "./relevance.js";
import type { AuditSettings, Fifth } from "./types.js";

const FIFTHS = 5;

export interface FifthsInput {
  readonly embeddings: Embeddings;
  readonly settings: AuditSettings;
  /** For one list length: each trial's best choice of items. */
  readonly atOptimum: readonly Int32Array[];
  /** For each way of paying and each trial: settled creators' equally likely choices. */
  readonly made: readonly (readonly (readonly Int32Array[])[])[];
}

/** For each way of paying, users in fifths from the hardest to serve. Fewer than five users have no fifths. */
export function usersByFifths({ embeddings, settings, atOptimum, made }: FifthsInput): Fifth[][] {
  if (embeddings.users.rows < FIFTHS) return made.map(() => []);
  const relevance = predictedRelevance(embeddings, relevanceRule(settings));
  const fifths = rankUsers(relevance, atOptimum);
  const byFifth = (items: Int32Array): number[] => {
    const { best } = serve(relevance, items);
    return fifths.map((users) => users.reduce((total, user) => total + best[user], 0) / users.length);
  };
  const possible = atOptimum.map(byFifth);
  return made.map((trials) => {
    const reached = trials.map((choices) => choices.map(byFifth));
    return range(FIFTHS).map((fifth) => {
      const settled = reached.map((choices) => average(choices.map((means) => means[fifth])));
      const shortfalls = possible.map((means, trial) => means[fifth] - settled[trial]);
      const interval = trials.length > 1 ? pairedInterval(shortfalls, FIFTHS) : null;
      return {
        settled: average(settled),
        atOptimum: average(possible.map((means) => means[fifth])),
        shortfall: interval && { low: interval.low, high: interval.high },
      };
    });
  });
}

/**
 * Ranks on all trials at once, so that a user whom one optimum happens to miss is not taken for hard to serve. Among
 * those who are served equally well, the ones who like fewer of its items come first.
 */
function rankUsers(relevance: PredictedRelevance, optima: readonly Int32Array[]): Int32Array[] {
  const [bests, totals] = [new Float64Array(relevance.users), new Float64Array(relevance.users)];
  for (const items of optima) {
    const { best, total } = serve(relevance, items);
    for (let user = 0; user < best.length; user++) {
      bests[user] += best[user];
      totals[user] += total[user];
    }
  }
  const users = Int32Array.from(bests.keys()).sort(
    (first, second) => bests[first] - bests[second] || totals[first] - totals[second],
  );
  const start = (fifth: number): number => Math.round((fifth * users.length) / FIFTHS);
  return range(FIFTHS).map((fifth) => users.subarray(start(fifth), start(fifth + 1)));
}

/** Each user's best and total relevance among some items. */
function serve(relevance: PredictedRelevance, items: Int32Array): { best: Float32Array; total: Float32Array } {
  const [best, total] = [new Float32Array(relevance.users), new Float32Array(relevance.users)];
  for (const item of new Set(items)) {
    const row = relevance.row(item);
    for (let user = 0; user < row.length; user++) {
      best[user] = Math.max(best[user], row[user]);
      total[user] += row[user];
    }
  }
  return { best, total };
}
