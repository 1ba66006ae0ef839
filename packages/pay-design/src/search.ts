import { type Policy, policyName } from "@counterplay/creator-studies";
import { average } from "@counterplay/statistics";
import { deviation, greatest, range, sort } from "d3-array";
import { BONUSES } from "./pay-moved.js";
import type { DesignSettings } from "./types.js";

/** A policy that is harder to explain, or moves more pay, must gain this much more to be preferred. */
const WORTH_IT = 0.001;
/** The frontier is drawn at these multiples of the most pay that may move, and at the whole switch. */
const LEVELS = [0.25, 0.5, 0.75, 1, 1.5, 2.5];
const USUAL_LIMIT = 0.1;

/** What the current pay is mixed with, in equal parts. */
interface Direction {
  readonly targets: readonly string[];
  readonly bonus: Policy["bonus"];
}

export interface Candidate {
  readonly policy: Policy;
  readonly payMoved: number;
  /** In each trial that chooses, among the users whom creators see. */
  readonly gains: readonly number[];
}

export interface Measures {
  payMoved(policy: Policy): number;
  /** `step` counts the three steps of the search. */
  gains(policies: readonly Policy[], step: number): Promise<number[][]>;
}

/**
 * Tries each incentive with as much pay moved as is allowed, then the best with each other and with each bonus, then
 * the two best directions at other sizes. Returns all that it tried.
 */
export async function searchPolicies(
  { current, incentives, maxMoved }: DesignSettings,
  measures: Measures,
): Promise<Candidate[]> {
  const limit = maxMoved || USUAL_LIMIT;
  const tried = new Map<string, Candidate & { direction: Direction }>();

  /** The largest step, in whole percents of the budget for each target, that moves no more pay than `level`. */
  function largest({ targets, bonus }: Direction, level: number): Policy | undefined {
    const policies = range(targets.length ? Math.floor(100 / targets.length) : 0, bonus ? -1 : 0, -1).map((percent) => {
      const shares = [[current, 100 - percent * targets.length], ...targets.map((name) => [name, percent])] as [
        string,
        number,
      ][];
      const mix = Object.fromEntries(
        shares.filter(([, share]) => share > 0).map(([name, share]) => [name, share / 100]),
      );
      return { current, mix, bonus };
    });
    return policies.find((policy) => measures.payMoved(policy) <= level);
  }

  async function tryAll(step: number, directions: readonly Direction[], levels: readonly number[]): Promise<void> {
    const fresh = new Map<string, { policy: Policy; direction: Direction }>();
    for (const direction of directions) {
      for (const policy of levels.flatMap((level) => largest(direction, level) ?? [])) {
        if (!tried.has(policyName(policy))) fresh.set(policyName(policy), { policy, direction });
      }
    }
    const gains = await measures.gains(
      [...fresh.values()].map(({ policy }) => policy),
      step,
    );
    for (const [index, [name, one]] of [...fresh].entries()) {
      tried.set(name, { ...one, gains: gains[index], payMoved: measures.payMoved(one.policy) });
    }
  }

  const others = incentives.slice(1);
  await tryAll(
    0,
    others.map((name) => ({ targets: [name], bonus: undefined })),
    [limit],
  );
  const first = greatest(tried.values(), merit)?.direction.targets ?? others.slice(0, 1);
  const pairs = others
    .filter((name) => !first.includes(name))
    .map((name) => ({ targets: [...first, name], bonus: undefined }));
  const bonuses = BONUSES.slice(1).flatMap((bonus) => [
    { targets: first, bonus },
    { targets: [], bonus },
  ]);
  await tryAll(1, [...pairs, ...bonuses], [limit]);
  const best = greatest(tried.values(), merit)?.direction;
  await tryAll(
    2,
    [{ targets: first, bonus: undefined }, ...(best ? [best] : [])],
    [...LEVELS.map((level) => level * limit), 1],
  );
  return [...tried.values()];
}

/** Its gain, less a little for each part after the first that is mixed in. */
function merit({ gains, policy: { current, mix, bonus } }: Candidate): number {
  const parts = Object.keys(mix).filter((name) => name !== current).length + Number(bonus !== undefined);
  return average(gains) - WORTH_IT * (parts - 1);
}

/** By rising pay moved: each beats the one before, from no change on, by enough and by more than its standard error. */
export function frontierOf(candidates: readonly Candidate[]): Candidate[] {
  const frontier: Candidate[] = [];
  for (const candidate of sort(candidates, ({ payMoved }) => payMoved)) {
    const last = frontier.at(-1);
    const leads = candidate.gains.map((gain, trial) => gain - (last?.gains[trial] ?? 0));
    const error = (deviation(leads) ?? 0) / Math.sqrt(leads.length);
    if (merit(candidate) > (last ? merit(last) : 0) + Math.max(WORTH_IT, error)) frontier.push(candidate);
  }
  return frontier;
}
