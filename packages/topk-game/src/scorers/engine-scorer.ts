import type { Levers, Rules } from "@counterplay/ranked-lists";
import type { Engine } from "../engines/engine.js";
import type { LoadedMarket, Scorer } from "./scorer.js";

/** For one incentive, with users who weigh the same in pay as in welfare. */
export function plainScorer(engine: Engine, rules: Rules): Scorer {
  return {
    evaluationCost: engine.evaluationCost(rules),
    evaluate(payoffs) {
      const welfare = engine.evaluate(rules);
      payoffs.set(engine.payoffs);
      return welfare;
    },
    tryPay: (rows) => engine.tryPay(rules, rows),
    tryWelfare: (rows) => engine.tryWelfare(rules, rows),
  };
}

/** For mixes and pay weights, in a pass of the engine for each incentive. */
export function mixedScorer({ engine, columnOf }: LoadedMarket, { parts, payWeights }: Levers): Scorer {
  const [{ rules: first }] = parts;
  const columnWeights = payWeights && new Float64Array(engine.weights.length);
  payWeights?.forEach((weight, user) => {
    (columnWeights as Float64Array)[columnOf?.[user] ?? user] += weight;
  });

  function addUp(total: Float64Array, pay: (rules: Rules) => Float64Array): Float64Array {
    if (columnWeights) engine.weigh(columnWeights);
    try {
      for (const { rules, rate } of parts) {
        const amounts = pay(rules);
        for (let at = 0; at < total.length; at++) total[at] += rate * amounts[at];
      }
    } finally {
      // The market's other games share the engine, and a user's own incentive may throw.
      if (columnWeights) engine.weigh(engine.weights);
    }
    return total;
  }

  return {
    evaluationCost: parts.reduce((sum, { rules }) => sum + engine.evaluationCost(rules), 0),
    evaluate(payoffs) {
      let welfare = 0;
      addUp(payoffs.fill(0).subarray(0, engine.played.length), (rules) => {
        welfare = engine.evaluate(rules);
        return engine.payoffs;
      });
      return columnWeights ? engine.evaluate(first) : welfare;
    },
    tryPay: (rows) => addUp(new Float64Array(rows.length), (rules) => engine.tryPay(rules, rows)),
    tryWelfare: (rows) => engine.tryWelfare(first, rows),
  };
}
