import { profileCount } from "@counterplay/finite-game";
import type { Rules } from "@counterplay/ranked-lists";
import { loadChooser } from "@counterplay/ranked-lists";
import type { DenseEngine } from "../engines/engine.js";
import { loadKernels } from "../kernels.generated.js";

/** Working out one list costs about as much as evaluating this many profiles for one user. */
const PROFILES_PER_LIST = 12;
/** Past this the machines no longer stay in cache. */
const MOST_NUMBERS = 2e7;

/** Fills a game's tables with the machines of assembly/tables, unless evaluating each profile would be quicker. */
export function fillTables(
  engine: DenseEngine,
  catalogues: readonly Int32Array[],
  rules: Rules,
  payoffs: Float64Array,
  welfare: Float64Array,
): boolean {
  const { k } = rules;
  const actionCounts = catalogues.map(({ length }) => length);
  const creators = catalogues.length;
  const users = engine.weights.length;
  const rows = catalogues.flatMap((catalogue) => [...catalogue]);
  const mostLists = Math.floor(
    Math.min(profileCount({ actionCounts }) / PROFILES_PER_LIST, MOST_NUMBERS / (users * (creators + 1))),
  );
  const codesAreExact = profileCount({ actionCounts: actionCounts.map((count) => count + 1) }) < 2 ** 63;
  // The machines do not keep the runner-up, which other incentives may look at.
  if (rules.engagementShare === undefined || k >= creators || mostLists < rows.length || !codesAreExact) return false;

  const hashBits = Math.ceil(Math.log2(2 * mostLists));
  const { kernels, arrays, adopt } = loadChooser(loadKernels, k, {
    firstActions: [Int32Array, creators + 1],
    actionOwners: [Int32Array, rows.length],
    actionScores: [Float64Array, rows.length],
    actionCodes: [BigUint64Array, rows.length],
    partialLists: [Int32Array, mostLists * (11 + creators)],
    listsByCode: [Int32Array, 2 ** hashBits],
    reachedLists: [Int32Array, mostLists * (creators + 1)],
    states: [Int32Array, creators * users],
    moves: [Int32Array, MOST_NUMBERS],
    outcomes: [Float64Array, mostLists * users * (creators + 1)],
    runPay: [Float64Array, actionCounts[0] * creators],
    runWelfare: [Float64Array, actionCounts[0]],
  });
  kernels.setShape(users, creators, 0, 0);
  kernels.setListShape(k, k);
  adopt(rules);
  actionCounts.forEach((count, creator) => {
    arrays.firstActions[creator + 1] = arrays.firstActions[creator] + count;
    arrays.actionOwners.fill(creator, arrays.firstActions[creator]);
  });
  const scores = rows.map((row) => engine.scores(row).slice());
  for (const [user, weight] of engine.weights.entries()) {
    arrays.actionScores.set(scores.map((row) => row[user]));
    const start = kernels.addMachine(weight, mostLists, MOST_NUMBERS, hashBits);
    if (start < 0) return false;
    arrays.states[(creators - 1) * users + user] = start;
  }

  let profile = 0;
  function visit(creator: number): void {
    if (creator > 0) {
      for (let action = 0; action < actionCounts[creator]; action++) {
        kernels.readAction(creator, action);
        visit(creator - 1);
      }
      return;
    }
    kernels.sumOutcomes();
    payoffs.set(arrays.runPay, profile * creators);
    welfare.set(arrays.runWelfare, profile);
    profile += actionCounts[0];
  }
  visit(creators - 1);
  return true;
}
