import { InputError } from "@counterplay/checks";
import { checkLevers, type Levers, type LiveLists, loadListKernels, loadLiveLists } from "@counterplay/ranked-lists";
import { type DenseEngine, LEFT_OUT } from "../engines/engine.js";
import type { LoadedMarket, Scorer } from "./scorer.js";

/** Live lists, which are brought up to date with the played rows before each use. */
interface PlayedLists extends LiveLists {
  update(): void;
  tryRows(rows: Int32Array, creator: number): Float64Array;
}

/** For users with their own K or beta, and creators who may leave. It takes every other lever too. */
export function liveScorer(market: LoadedMarket, levers: Levers): Scorer {
  const { length: creators } = market.catalogues;
  const paying = playedLists(market, levers);
  const unused = new Float64Array(creators);
  let gaining: PlayedLists | undefined;
  return {
    evaluationCost: 0.02 * market.weights.length * Math.min(levers.k, creators) * levers.parts.length,
    evaluate(payoffs) {
      paying.update();
      return paying.evaluate(payoffs);
    },
    tryPay: paying.tryRows,
    tryWelfare(rows, creator) {
      gaining ??= welfareLists(market, levers);
      const gains = gaining.tryRows(rows, creator);
      const without = gaining.evaluate(unused);
      return gains.map((gain) => without + gain);
    },
  };
}

/** Each user's expected utility for the played rows. */
export function liveSatisfactions(market: LoadedMarket, levers: Levers): Float64Array {
  const lists = welfareLists(market, levers);
  lists.update();
  lists.evaluate(new Float64Array(market.catalogues.length));
  return lists.satisfactions();
}

/** Under marginal pay, an item earns what it adds to welfare. */
function welfareLists(market: LoadedMarket, { k, beta, noise, personal }: Levers): PlayedLists {
  return playedLists(
    market,
    checkLevers({ k, beta, ...personal, noise, incentive: "marginal" }, market.weights.length),
  );
}

function playedLists({ engine, weights, columnOf }: LoadedMarket, levers: Levers): PlayedLists {
  if (!("scores" in engine)) {
    throw new InputError(
      "Shortlists take one k and one beta, and no leaveBelow. Give every item a score for every user.",
    );
  }
  const { played, scoreRange } = engine;
  const creators = played.length;
  const { lists } = loadLiveLists(loadListKernels, { creators, weights, levers, hasNegatives: scoreRange.min < 0 }, {});
  const columns = lists.order.map((user) => columnOf?.[user] ?? user);
  const placed = played.map(() => LEFT_OUT);

  function stage(row: number): void {
    const scores = (engine as DenseEngine).scores(row);
    for (let at = 0; at < columns.length; at++) lists.offer[at] = scores[columns[at]];
  }

  function update(): void {
    for (let creator = 0; creator < creators; creator++) {
      if (placed[creator] === played[creator]) continue;
      placed[creator] = played[creator];
      if (played[creator] === LEFT_OUT) lists.remove(creator);
      else {
        stage(played[creator]);
        lists.place(creator);
      }
    }
  }

  function tryRows(rows: Int32Array, creator: number): Float64Array {
    update();
    return Float64Array.from(rows, (row) => {
      if (row === LEFT_OUT) return 0;
      stage(row);
      return lists.tryOffer(creator);
    });
  }

  return { ...lists, update, tryRows };
}
