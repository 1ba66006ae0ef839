import { LEFT_OUT } from "../engines/engine.js";
import type { LoadedMarket, Scorer } from "./scorer.js";

/** Takes each item's cost off its pay, and pays a creator who has left what she earns elsewhere. */
export function withCosts(scorer: Scorer, { engine: { played }, costs }: LoadedMarket, elsewhere = 0): Scorer {
  const net = (pay: number, row: number): number => (row === LEFT_OUT ? elsewhere : pay - (costs?.[row] ?? 0));
  return {
    ...scorer,
    evaluate(payoffs) {
      const welfare = scorer.evaluate(payoffs);
      for (let creator = 0; creator < played.length; creator++)
        payoffs[creator] = net(payoffs[creator], played[creator]);
      return welfare;
    },
    tryPay: (rows, creator) => scorer.tryPay(rows, creator).map((pay, action) => net(pay, rows[action])),
  };
}
