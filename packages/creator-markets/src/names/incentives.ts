import { checkChoice } from "@counterplay/checks";
import { defaultCatalogue } from "@counterplay/runner";
import { type Incentive, type IncentiveName, incentiveNames } from "@counterplay/topk-game";
import type { CreatorCatalogue } from "./catalogue.js";

/** What a game's `incentive` option must be: a built-in name itself, or an incentive of your own. */
export function resolveIncentive(
  given: string | Incentive = "engagement",
  { incentives = {} }: CreatorCatalogue = defaultCatalogue,
  name = "incentive",
): IncentiveName | Incentive {
  if (typeof given !== "string") return given;
  if (Object.hasOwn(incentives, given)) return incentives[given];
  if (!given.startsWith("blended:")) checkChoice(name, given, [...incentiveNames, ...Object.keys(incentives)]);
  return given as IncentiveName;
}
