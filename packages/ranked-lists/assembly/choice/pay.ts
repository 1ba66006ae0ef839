// From a tile's choices to each entry's pay, under any incentive.
import { float, setFloat } from "../arrays";
import { BY_CHOICE, MARGINAL, OWN, TILE } from "../shared";
import { paddedCount } from "./choose";
import { payGumbelChoices } from "./gumbel";
import { payMarginals } from "./marginal";
import { payByRank } from "./ranked";
import { engagementShare, isGaussian, listEngagement, listPay, payScheme, satisfactions, totalPulls } from "./rules";
import { FLOAT_LINE, ranks } from "./tile";

/** Turns each entry's pull into its pay, for a weight of 1. */
declare function payByOwnIncentive(count: i32, ranks: i32): void;

/** Turns each entry's pull into its pay, and returns the tile's welfare. */
export function payLists(tileWeights: usize, count: i32): f64 {
  const bytes = (<usize>paddedCount(count)) << 3;
  if (payScheme === BY_CHOICE && !isGaussian) return payGumbelChoices(tileWeights, bytes);
  if (payScheme === BY_CHOICE) payGaussianChoices(count);
  else if (payScheme === MARGINAL) payMarginals(count);
  else if (payScheme === OWN) payByOwnIncentive(count, ranks);
  else payByRank(count);
  for (let line = listPay, end = line + <usize>ranks * FLOAT_LINE; line < end; line += FLOAT_LINE) {
    for (let at: usize = 0; at < bytes; at += 16) {
      v128.store(line + at, f64x2.mul(v128.load(tileWeights + at), v128.load(line + at)));
    }
    for (let user = count; user < paddedCount(count); user++) setFloat(line, user, 0);
  }
  let welfare: f64 = 0;
  for (let user = 0; user < count; user++) welfare += float(tileWeights, user) * float(satisfactions, user);
  return welfare;
}

function payGaussianChoices(count: i32): void {
  for (let first = 0; first < ranks * TILE; first += TILE) {
    for (let user = 0; user < count; user++) {
      const chance = float(listPay, first + user) / float(totalPulls, user);
      setFloat(
        listPay,
        first + user,
        engagementShare * float(listEngagement, first + user) + (1 - engagementShare) * chance,
      );
    }
  }
}
