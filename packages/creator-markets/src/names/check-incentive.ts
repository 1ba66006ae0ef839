import { checkRules, type Incentive } from "@counterplay/topk-game";
import type { CreatorCatalogue } from "./catalogue.js";
import { resolveIncentive } from "./incentives.js";
import { isPolicyName, parsePolicyName } from "./policies.js";

/** Refuses an incentive, or a name of any kind, that no game could be played under. */
export function checkIncentiveName(given: string | Incentive | undefined, catalogue?: CreatorCatalogue): void {
  const [parts, name] = isPolicyName(given)
    ? [Object.keys(parsePolicyName(given).mix), "Each part of a policy's mix"]
    : [[given]];
  for (const part of parts) checkRules({ k: 1, beta: 0, incentive: resolveIncentive(part, catalogue, name) });
}
