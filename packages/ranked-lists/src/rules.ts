import { checkChoice, checkInteger, checkKeys, checkNumber, InputError, quote } from "@counterplay/checks";
import { BACKWARD, BY_CHOICE, MARGINAL, OWN, SHAPLEY } from "../assembly/shared.js";
import type { Incentive } from "./incentive.js";
import { LARGEST_NUMBER, LONGEST_LIST } from "./limits.js";

export const incentiveNames = ["engagement", "exposure", "backward", "marginal", "shapley", "blended"] as const;
/** `blended:0.3` is 30% engagement pay and the rest exposure pay, and `blended` is half of each. */
export type IncentiveName = (typeof incentiveNames)[number] | `blended:${number}`;

export const noiseNames = ["gumbel", "gaussian"] as const;
export type NoiseName = (typeof noiseNames)[number];

export interface RuleOptions {
  /** How many items each user is shown (K). */
  readonly k: number;
  /** The scale of the noise in users' choices (β). At 0 a user takes her best item. */
  readonly beta: number;
  /** The default is `gumbel`. Gaussian noise has the same variance, π²β² / 6. */
  readonly noise?: NoiseName;
  /** The default is `engagement`. */
  readonly incentive?: IncentiveName | Incentive;
}

export const RULE_KEYS = ["k", "beta", "noise", "incentive"] as const;

export interface Rules extends Required<RuleOptions> {
  /** How the kernels work out the pay. */
  readonly scheme: number;
  /** Where being chosen is what pays: this share of the user's utility, and the rest of 1 flat. */
  readonly engagementShare?: number;
}

type Payment = Pick<Rules, "scheme" | "engagementShare">;

const PAYMENTS: Record<(typeof incentiveNames)[number], Payment> = {
  engagement: { scheme: BY_CHOICE, engagementShare: 1 },
  exposure: { scheme: BY_CHOICE, engagementShare: 0 },
  backward: { scheme: BACKWARD },
  marginal: { scheme: MARGINAL },
  shapley: { scheme: SHAPLEY },
  blended: { scheme: BY_CHOICE, engagementShare: 0.5 },
};

/** Returns the rules with their defaults, and throws an `InputError` for any that is wrong. */
export function checkRules(options: RuleOptions): Rules {
  checkKeys("A set of rules", options, RULE_KEYS, ["scheme", "engagementShare"]);
  const { k, beta, noise = "gumbel", incentive = "engagement" } = options;
  checkNumber("beta", beta, { min: 0 });
  return {
    k: checkInteger("k", k, { min: 1, max: LONGEST_LIST }),
    // Adding 0 turns −0, whose reciprocal is −∞, into 0.
    beta: checkNumber("beta", beta, { max: LARGEST_NUMBER }) + 0,
    noise: checkChoice("noise", noise, noiseNames),
    incentive,
    ...(typeof incentive === "string" ? namedPayment(incentive) : ownPayment(incentive)),
  };
}

function namedPayment(name: string): Payment {
  const [, text] = /^blended:(.*)$/s.exec(name) ?? [];
  if (text === undefined) return PAYMENTS[checkChoice("incentive", name, incentiveNames)];
  const share = /^[\d.e-]+$/.test(text) ? Number(text) : text;
  return { scheme: BY_CHOICE, engagementShare: checkNumber("The share in blended:SHARE", share, { min: 0, max: 1 }) };
}

function ownPayment(incentive: Incentive): Payment {
  if (typeof incentive?.pay !== "function") {
    throw new InputError(`incentive must be a name, or an object with a pay function, not ${quote(incentive)}.`);
  }
  if (incentive.payRange)
    checkNumber("payRange.max", incentive.payRange.max, { min: checkNumber("payRange.min", incentive.payRange.min) });
  return { scheme: OWN };
}

/** Shapley pay ranks every creator's item, shown or not, and so is worked out on a list that holds them all. */
export function shapleyRules(creators: number): Rules {
  return { k: creators, beta: 0, noise: "gumbel", incentive: "shapley", scheme: SHAPLEY };
}

/** With one place or no noise, the kind of noise makes no difference. */
export function needsQuadrature({ noise, beta, k }: Rules): boolean {
  return noise === "gaussian" && beta > 0 && k > 1;
}
