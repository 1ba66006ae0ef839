import { checkRules, noiseFloor, type Rules, SHAPLEY, shapleyRules, TILE } from "@counterplay/ranked-lists";
import { entriesByRow, type Shortlists } from "../shortlists.js";
import { type Engine, type EngineSize, LEFT_OUT, loadEngine, type Relaxation } from "./engine.js";

/**
 * The engine for shortlists. Trying an item costs only the users who have it on theirs, whatever the number of
 * creators. `items` lists those that can be made, and gives them their rows; the others share the row after the last.
 */
export function shortlistEngine(
  lists: Shortlists,
  items: readonly number[],
  weights: Float64Array,
  size: EngineSize,
): Engine {
  const { starts } = lists;
  // As narrow as they came: a round is bound by the speed of memory.
  const scores = lists.scores.slice();
  const users = weights.length;
  const rowOf = new Int32Array(lists.items).fill(items.length);
  for (const [row, item] of items.entries()) rowOf[item] = row;
  const rows = lists.listed.map((item) => rowOf[item]);
  const fans = entriesByRow(lists, rows, items.length + 1);
  // One more for the blanks, and the relaxation's lists have two.
  const entries = 2 + weights.reduce((most, _, user) => Math.max(most, starts[user + 1] - starts[user]), 0);
  const shape = { rowBytes: 0, entries };
  const own = { tileWeights: [Float64Array, TILE] } as const;
  const { kernels, arrays, adopt } = loadEngine({ items: items.length, users, weights }, size, shape, own);
  const { played, listScores, listPlaces, listPay, tileWeights, point, slope } = arrays;

  const counted = played.map(() => LEFT_OUT);
  const copies = new Int32Array(items.length + 1);
  const rowPay = new Float64Array(items.length + 1);
  const satisfactions = new Float64Array(users);
  /** For each entry of the tile: where its score starts in the shortlists, and how many creators offer that score. */
  const [firsts, offers] = [new Int32Array(TILE * entries), new Int32Array(TILE * entries)];
  const tileUsers = new Int32Array(TILE);
  /** For each user, a score at which her list is known to be full, or 0. Most tries fall below it, and end there. */
  const bars = new Float64Array(users);
  let hasBars = false;
  let places = 0;
  let tileEnd = 0;
  let waiting = 0;

  function begin(rules: Rules): void {
    adopt(rules);
    if (places !== rules.k) bars.fill(0);
    places = rules.k;
    tileEnd = TILE * Math.min(places, entries);
    kernels.setListShape(places, entries);
    for (let creator = 0; creator < played.length; creator++) {
      if (played[creator] === counted[creator]) continue;
      if (counted[creator] !== LEFT_OUT) withdraw(counted[creator]);
      if (played[creator] !== LEFT_OUT) copies[played[creator]]++;
      counted[creator] = played[creator];
    }
  }

  function withdraw(row: number): void {
    copies[row]--;
    for (let at = fans.starts[row]; hasBars && at < fans.starts[row + 1]; at++) {
      if (fans.scores[at] >= bars[fans.users[at]]) bars[fans.users[at]] = 0;
    }
  }

  /** Puts a user's list in the tile, unless it is full above `score`. */
  function addList(user: number, score: number): void {
    let entry = waiting;
    let left = places;
    let runnerUp = 0;
    for (let at = starts[user], end = starts[user + 1]; runnerUp === 0; entry += TILE) {
      while (at < end && copies[rows[at]] === 0) at++;
      if (at === end) break;
      const level = scores[at];
      if (left === 0) {
        runnerUp = level;
        break;
      }
      let offered = 0;
      for (firsts[entry] = at; at < end && scores[at] === level; at++) offered += copies[rows[at]];
      if (offered >= left && level > score) {
        bars[user] = level;
        return;
      }
      if (offered > left) runnerUp = level;
      offers[entry] = offered;
      listScores[entry] = level;
      listPlaces[entry] = Math.min(offered, left);
      left -= listPlaces[entry];
    }
    for (; entry < tileEnd; entry += TILE, left = 0) {
      offers[entry] = 0;
      listScores[entry] = 0;
      listPlaces[entry] = left;
    }
    arrays.runnersUp[waiting] = runnerUp;
    tileWeights[waiting] = arrays.weights[user];
    tileUsers[waiting++] = user;
  }

  /** Adds the waiting lists' pay to `rowPay`, as one creator of each row gets it, and returns their welfare. */
  function serve(): number {
    if (waiting === 0) return 0;
    tileWeights.fill(0, waiting, waiting + 3);
    kernels.choose(waiting);
    const welfare = kernels.payLists(tileWeights.byteOffset, waiting);
    for (let column = 0; column < waiting; column++) {
      const end = starts[tileUsers[column] + 1];
      satisfactions[tileUsers[column]] = arrays.satisfactions[column];
      for (let entry = column; entry < tileEnd && offers[entry] > 0; entry += TILE) {
        const pay = listPay[entry] / offers[entry];
        for (let at = firsts[entry]; at < end && scores[at] === scores[firsts[entry]]; at++) rowPay[rows[at]] += pay;
      }
    }
    waiting = 0;
    return welfare;
  }

  function evaluate(rules: Rules): number {
    // Here many rows may have changed, and forgetting the bars is quicker than following each.
    if (hasBars) bars.fill(0);
    hasBars = false;
    begin(rules);
    rowPay.fill(0);
    let welfare = 0;
    for (let user = 0; user < users; user++) {
      addList(user, Infinity);
      if (waiting === TILE || user === users - 1) welfare += serve();
    }
    if (rules.scheme === SHAPLEY && rules.k !== played.length) evaluate(shapleyRules(played.length));
    for (let creator = 0; creator < played.length; creator++) arrays.payoffs[creator] = rowPay[played[creator]];
    return welfare;
  }

  function tryPay(rules: Rules, candidates: Int32Array): Float64Array {
    begin(rules.scheme === SHAPLEY ? shapleyRules(played.length) : rules);
    hasBars = true;
    return Float64Array.from(candidates, (row) => {
      copies[row]++;
      rowPay[row] = 0;
      for (let at = fans.starts[row]; at < fans.starts[row + 1]; at++) {
        if (fans.scores[at] < bars[fans.users[at]]) continue;
        addList(fans.users[at], fans.scores[at]);
        if (waiting === TILE) serve();
      }
      serve();
      copies[row]--;
      return rowPay[row];
    });
  }

  /** As for graded relevance, each user is given K free items at some level, which is never below a blank's. */
  function relax({ k, beta, noise }: Rules): Relaxation {
    const floor = noiseFloor({ k, beta, noise });
    evaluate(checkRules({ k, beta, noise }));
    point.set(satisfactions.map((satisfaction) => satisfaction - floor));
    kernels.setListShape(k, 2);

    /** Returns the row's gain, and lowers each fan's slope by `count` times her chance of choosing it. */
    function enter(row: number, count: number): number {
      let gain = 0;
      for (let at = fans.starts[row], end = fans.starts[row + 1]; at < end; ) {
        let filled = 0;
        for (; at < end && filled < TILE; at++) {
          if (fans.scores[at] <= point[fans.users[at]]) continue;
          listScores[filled] = fans.scores[at];
          listPlaces[filled] = 1;
          listScores[TILE + filled] = point[fans.users[at]];
          listPlaces[TILE + filled] = k - 1;
          tileUsers[filled++] = fans.users[at];
        }
        if (filled > 0) kernels.choose(filled);
        for (let column = 0; column < filled; column++) {
          const user = tileUsers[column];
          gain += weights[user] * (arrays.satisfactions[column] - point[user] - floor);
          slope[user] -= (count * listPay[column]) / arrays.totalPulls[column];
        }
      }
      return gain;
    }

    return {
      point,
      step: kernels.stepDown,
      open() {
        slope.fill(1);
        point.set(point.map((level) => Math.max(0, level)));
        return weights.reduce((total, weight, user) => total + weight * (point[user] + floor), 0);
      },
      gains: (candidates) => Float64Array.from(candidates, (row) => enter(row, 0)),
      pick: enter,
    };
  }

  return {
    scoreRange: { min: 0, max: fans.scores.reduce((most, score) => Math.max(most, score), 0) },
    weights,
    weigh: (given) => arrays.weights.set(given),
    played,
    payoffs: arrays.payoffs,
    evaluationCost: ({ k }) => 0.3 + 0.015 * users * k,
    evaluate,
    tryPay,
    tryWelfare(rules, candidates) {
      const marginal = checkRules({ k: rules.k, beta: rules.beta, noise: rules.noise, incentive: "marginal" });
      const without = evaluate(marginal);
      return tryPay(marginal, candidates).map((gain) => without + gain);
    },
    relax,
    satisfactions({ k, beta, noise }) {
      evaluate(checkRules({ k, beta, noise }));
      return satisfactions.slice();
    },
  };
}
