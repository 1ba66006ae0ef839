import { SHAPLEY, TILE } from "../../assembly/shared.js";
import { type Kernels, loadKernels } from "../kernels.generated.js";
import { checkRules, type RuleOptions, type Rules, shapleyRules } from "../rules.js";
import { type Chooser, loadChooser } from "./chooser.js";

const MOST_OFFERS = 8;

/** Creators whose items have the same score for some user. */
export interface Offer {
  readonly score: number;
  readonly creators: number;
}

export interface UserOutcome {
  readonly satisfaction: number;
  /** For each offer, what one of its creators is paid, or 0 if it has none. */
  readonly pay: readonly number[];
}

let chooser: Chooser<Kernels, { oneWeight: [Float64ArrayConstructor, number] }> | undefined;

/**
 * What comes of one user of weight 1 and a few offers, for the tables that are filled once. Blank items fill a list
 * that is too short, and equal items share their places on it evenly.
 */
export function userOutcome(rules: Rules, offers: readonly Offer[]): UserOutcome {
  const outcome = listOutcome(rules, offers);
  if (rules.scheme !== SHAPLEY) return outcome;
  const everyone = offers.reduce((sum, { creators }) => sum + creators, 0);
  return { ...outcome, pay: listOutcome(shapleyRules(everyone), offers).pay };
}

function listOutcome(rules: Rules, offers: readonly Offer[]): UserOutcome {
  chooser ??= loadChooser(loadKernels, MOST_OFFERS + 1, { oneWeight: [Float64Array, 4] });
  chooser.adopt(rules);
  const { kernels, arrays } = chooser;
  const blanks = rules.k - offers.reduce((sum, { creators }) => sum + creators, 0);
  const copies = new Map<number, number>();
  for (const { score, creators } of [...offers, { score: 0, creators: blanks }]) {
    if (creators > 0) copies.set(score, (copies.get(score) ?? 0) + creators);
  }
  const scores = [...copies.keys()].sort((first, second) => second - first);
  let placesLeft = rules.k;
  let runnerUp: number | undefined;
  scores.forEach((score, rank) => {
    const offered = copies.get(score) as number;
    if (offered > placesLeft) runnerUp ??= score;
    arrays.listScores[rank * TILE] = score;
    arrays.listPlaces[rank * TILE] = Math.min(offered, placesLeft);
    placesLeft -= arrays.listPlaces[rank * TILE];
  });
  arrays.runnersUp[0] = runnerUp ?? 0;
  arrays.oneWeight[0] = 1;
  kernels.setListShape(rules.k, scores.length);
  kernels.choose(1);
  kernels.payLists(arrays.oneWeight.byteOffset, 1);
  const payEach = (score: number): number => {
    const rank = scores.indexOf(score);
    return rank < rules.k ? arrays.listPay[rank * TILE] / (copies.get(score) as number) : 0;
  };
  return {
    satisfaction: arrays.satisfactions[0],
    pay: offers.map(({ score, creators }) => creators && payEach(score)),
  };
}

/** The satisfaction that noise alone gives: that of K items of score 0. Under Gumbel noise it is β·log K. */
export function noiseFloor(rules: RuleOptions): number {
  return userOutcome(checkRules({ ...rules, incentive: undefined }), []).satisfaction;
}
