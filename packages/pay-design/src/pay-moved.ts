import type { Placement } from "@counterplay/content-game";
import { grossPay, todayAt, withBonus } from "@counterplay/creator-markets";
import type { Policy } from "@counterplay/creator-studies";
import { average } from "@counterplay/statistics";
import { sum } from "d3-array";
import { drawMarket, type Study } from "./market.js";

/** The bonuses that are tried, after none. */
export const BONUSES: readonly Policy["bonus"][] = [
  undefined,
  { users: 0.2, factor: 1.5 },
  { users: 0.2, factor: 3 },
  { users: 0.4, factor: 2 },
];

/** A trial as it stands today. */
export interface Start {
  readonly today: Placement;
  /** For each of `BONUSES` and each incentive: every creator's share of the budget, if all were paid so. */
  readonly shares: readonly Readonly<Record<string, readonly number[]>>[];
}

export function findStart({ study, trial: number }: { study: Study; trial: number }): Start {
  const { trial, game } = drawMarket(study, number);
  const { positions, left } = trial.settle(game);
  const today = todayAt(game, positions);
  const shares = BONUSES.map((bonus) => {
    const payWeights = bonus && withBonus(bonus, today);
    return Object.fromEntries(
      study.settings.incentives.map((name) => [name, sharesOf(grossPay(today, name, payWeights, study.catalogue))]),
    );
  });
  return { today: { positions, left }, shares };
}

export function sharesOf(pay: readonly number[]): number[] {
  const total = sum(pay, Math.abs) || 1;
  return pay.map((each) => each / total);
}

/** Half the sum of the changes in creators' shares. */
export function movedBetween(before: readonly number[], after: readonly number[]): number {
  return sum(before, (share, creator) => Math.abs(after[creator] - share)) / 2;
}

/** Before anyone reacts, in the mean trial. Pay is linear in the mix, so this needs no play. */
export function payMoved({ current, mix, bonus }: Policy, starts: readonly Start[]): number {
  return average(
    starts.map(({ shares }) => {
      const [before, parts] = [shares[0][current], shares[BONUSES.indexOf(bonus)]];
      const after = before.map((_, creator) =>
        sum(Object.entries(mix), ([name, share]) => share * parts[name][creator]),
      );
      return movedBetween(before, sharesOf(after));
    }),
  );
}
