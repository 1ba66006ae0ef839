import { checkNumber, InputError, quote } from "@counterplay/checks";
import type { IncentiveMix, LeverOptions } from "@counterplay/topk-game";
import { quantile, sum } from "d3-array";
import type { CreatorCatalogue } from "./catalogue.js";
import { resolveIncentive } from "./incentives.js";

const PREFIX = "mix:";
const BONUS = "bonus";
const MOST_PARTS = 20;
/** Shares that were rounded to whole percents may miss 1 by this much. */
const ROUNDING = 0.011;

/** A change of pay, in terms that hold in any market. */
export interface Policy {
  /** Today's way of paying. */
  readonly current: string;
  /** Each incentive's share of the budget on the day of the switch. */
  readonly mix: Readonly<Record<string, number>>;
  /** The users who are served worst on that day, up to this share of all, count `factor` times in pay. */
  readonly bonus?: { readonly users: number; readonly factor: number };
}

/** A market as it stands on the day of the switch. */
export interface Today {
  /** Each creator's payoff, if she were paid so. */
  payoffs(pay: Pay): ArrayLike<number> & Iterable<number>;
  satisfactions(): Float64Array;
  /** The users' weights in pay, if they are not 1 each. */
  readonly payWeights?: ArrayLike<number>;
}

export type Pay = Pick<LeverOptions, "payWeights"> & { readonly incentive: IncentiveMix };

export function isPolicyName(incentive: unknown): incentive is `mix:${string}` {
  return typeof incentive === "string" && incentive.startsWith(PREFIX);
}

/** Such as `mix:engagement=0.6+marginal=0.4+bonus=1.5@0.2`, with today's way first. It is an incentive's name. */
export function policyName({ current, mix, bonus }: Policy): string {
  const shares = [current, ...Object.keys(mix).filter((name) => name !== current)].map(
    (name) => `${name}=${mix[name] ?? 0}`,
  );
  return PREFIX + [...shares, ...(bonus ? [`${BONUS}=${bonus.factor}@${bonus.users}`] : [])].join("+");
}

export function parsePolicyName(name: string): Policy {
  const parts = name
    .slice(PREFIX.length)
    .split("+")
    .map((part) => /^([^=]+)=([\d.e-]+)(?:@([\d.e-]+))?$/.exec(part));
  const last = parts.at(-1);
  const bonus = last?.[1] === BONUS && last[3] ? { factor: Number(last[2]), users: Number(last[3]) } : undefined;
  const shares = (bonus ? parts.slice(0, -1) : parts).map((part) =>
    part && !part[3] ? ([part[1], Number(part[2])] as const) : undefined,
  );
  if (!shares[0] || shares.includes(undefined) || new Set(shares.map((share) => share?.[0])).size < shares.length) {
    throw new InputError(
      `${quote(name)} is not a mix. Write it as mix:engagement=0.6+marginal=0.4, with today's way first.`,
    );
  }
  return checkPolicy({ current: shares[0][0], mix: Object.fromEntries(shares as [string, number][]), bonus });
}

export function checkPolicy(policy: Policy): Policy {
  const { mix, bonus } = policy;
  const shares = Object.entries(mix).map(([name, share]) =>
    checkNumber(`The share of ${name}`, share, { min: 0, max: 1 }),
  );
  checkNumber("The number of incentives in a mix", shares.length, { min: 1, max: MOST_PARTS });
  if (Math.abs(sum(shares) - 1) > ROUNDING)
    throw new InputError(`The shares of a mix must add up to 1, not ${Number(sum(shares).toPrecision(6))}.`);
  if (bonus) {
    checkNumber("bonus.factor", bonus.factor, { min: 0, max: 1000 });
    checkNumber("bonus.users", bonus.users, { min: 0, max: 1 });
  }
  return policy;
}

/** Sets the rates at which each incentive pays out its share of today's budget. */
export function payUnder({ current, mix, bonus }: Policy, today: Today, catalogue?: CreatorCatalogue): Pay {
  const payWeights = bonus ? withBonus(bonus, today) : today.payWeights;
  const budget = sum(grossPay(today, current, today.payWeights, catalogue), Math.abs);
  const total = sum(Object.values(mix));
  const parts = Object.entries(mix)
    .filter(([, share]) => share > 0)
    .map(([name, share]) => {
      const payout = sum(grossPay(today, name, payWeights, catalogue), Math.abs);
      // Where a way pays nothing today, there is nothing to scale it by.
      return {
        incentive: resolveIncentive(name, catalogue),
        rate: (share / total) * (payout && budget ? budget / payout : 1),
      };
    });
  return { incentive: { mix: parts }, payWeights };
}

/** What each creator is paid today, apart from her costs and what she earns elsewhere. */
export function grossPay(
  today: Today,
  name: string,
  payWeights: Pay["payWeights"],
  catalogue?: CreatorCatalogue,
): number[] {
  const incentive = resolveIncentive(name, catalogue);
  const [paid, unpaid] = [1, 0].map((rate) =>
    Array.from(today.payoffs({ incentive: { mix: [{ incentive, rate }] }, payWeights })),
  );
  return paid.map((pay, creator) => pay - unpaid[creator]);
}

/** Users who are level at the edge of the group are left out of it together. */
export function withBonus({ users, factor }: NonNullable<Policy["bonus"]>, today: Today): Float64Array {
  const satisfactions = today.satisfactions();
  const edge = users < 1 ? (quantile(satisfactions, users) as number) : Infinity;
  return satisfactions.map((each, user) => (today.payWeights?.[user] ?? 1) * (each < edge ? factor : 1));
}
