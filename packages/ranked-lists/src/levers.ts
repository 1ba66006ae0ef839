import { checkInteger, checkKeys, checkNumber, InputError } from "@counterplay/checks";
import type { Incentive } from "./incentive.js";
import { LARGEST_NUMBER, LONGEST_LIST } from "./limits.js";
import { checkRules, type IncentiveName, type NoiseName, RULE_KEYS, type Rules } from "./rules.js";
import { forEachUser, readWeights } from "./weights.js";

/** Pays the sum of several incentives, each times its rate. */
export interface IncentiveMix {
  readonly mix: readonly { readonly incentive: IncentiveName | Incentive; readonly rate: number }[];
}

/** The rules of a game, with all that a platform can set for each user. */
export interface LeverOptions {
  /** How many items each user is shown (K): one number, or one for each user. */
  readonly k: number | ArrayLike<number>;
  /** The scale of the noise in users' choices (β), likewise. At 0 a user takes her best item. */
  readonly beta: number | ArrayLike<number>;
  /** The default is `gumbel`. Gaussian noise has the same variance, π²β² / 6. */
  readonly noise?: NoiseName;
  /** The default is `engagement`. */
  readonly incentive?: IncentiveName | Incentive | IncentiveMix;
  /** Each user's weight in pay. The default is her weight in welfare. */
  readonly payWeights?: ArrayLike<number>;
  /** What a creator can earn elsewhere. She leaves while she would earn less. By default nobody leaves. */
  readonly leaveBelow?: number;
}

export const LEVER_KEYS = [...RULE_KEYS, "payWeights", "leaveBelow"] as const;

export interface Levers {
  /** With the longest list and the most noise of any user. */
  readonly k: number;
  readonly beta: number;
  readonly noise: NoiseName;
  readonly incentive: NonNullable<LeverOptions["incentive"]>;
  /** One for each incentive of a mix, at that K and beta. */
  readonly parts: readonly { readonly rules: Rules; readonly rate: number }[];
  /** Each user's own, if users differ. */
  readonly personal?: { readonly k: Float64Array; readonly beta: Float64Array };
  readonly payWeights?: Float64Array;
  readonly leaveBelow?: number;
}

/** Fills in the defaults, and throws an `InputError` for whatever is wrong in a game of so many users. */
export function checkLevers(options: LeverOptions, users: number): Levers {
  checkKeys("A set of rules", options, LEVER_KEYS, ["scheme", "engagementShare"]);
  const { noise, incentive = "engagement", payWeights, leaveBelow } = options;
  const k = byUser("k", options.k, users, (name, value) => checkInteger(name, value, { min: 1, max: LONGEST_LIST }));
  const beta = byUser("beta", options.beta, users, (name, value) => checkAmount(name, value));
  const parts = partsOf(incentive).map((part, index) => ({
    rules: checkRules({ k: k.most, beta: beta.most, noise, incentive: part.incentive }),
    rate: checkAmount(`mix[${index}].rate`, part.rate),
  }));
  const each = ({ most, values }: typeof k): Float64Array => values ?? new Float64Array(users).fill(most);
  const { rules } = parts[0];
  return {
    k: rules.k,
    beta: rules.beta,
    noise: rules.noise,
    incentive,
    parts,
    personal: k.values || beta.values ? { k: each(k), beta: each(beta) } : undefined,
    payWeights: payWeights === undefined ? undefined : readWeights("payWeights", payWeights, users),
    leaveBelow: leaveBelow === undefined ? undefined : checkAmount("leaveBelow", leaveBelow),
  };
}

function checkAmount(name: string, value: number): number {
  // Adding 0 turns −0, whose reciprocal is −∞, into 0.
  return checkNumber(name, value, { min: 0, max: LARGEST_NUMBER }) + 0;
}

function partsOf(incentive: Levers["incentive"]): IncentiveMix["mix"] {
  if (!(incentive instanceof Object && "mix" in incentive)) return [{ incentive, rate: 1 }];
  if (Array.isArray(incentive.mix) && incentive.mix.length > 0) return incentive.mix;
  throw new InputError("A mix must list at least one { incentive, rate }.");
}

/** The largest value, and all of them if they differ. `checkRules` checks a single number. */
function byUser(
  name: string,
  given: number | ArrayLike<number>,
  users: number,
  check: (name: string, value: number) => number,
): { most: number; values?: Float64Array } {
  if (!(given instanceof Object)) return { most: given };
  const values = forEachUser(name, given, users, check);
  const most = values.reduce((first, second) => Math.max(first, second));
  return values.every((value) => value === most) ? { most } : { most, values };
}
