import { formatPercent, formatSpan, plural } from "@counterplay/charts";
import { rangeOf } from "@counterplay/statistics";
import { rankPay } from "../advice.js";
import { settledSettings } from "../compare.js";
import { learns, payName } from "../format.js";
import { learningAdds } from "../rows.js";
import type { Audit } from "../types.js";
import { NO_LOSS, presentResults } from "./loss.js";

export function effectOfLearning(audit: Audit): string[] {
  const { learner, rounds, incentives } = audit.settings;
  const added = rangeOf(presentResults(audit).map((result) => learningAdds(result) ?? 0));
  const who = learns(audit.settings)
    ? `Learning by trial and error (${learner} for ${plural(rounds, "round")})`
    : "Picking items at random";
  const pay = payName(incentives[0]);
  if (added.high < NO_LOSS) return [`${who} adds nothing to the loss under ${pay}.`, ...otherRanking(audit)];
  const size = added.low < NO_LOSS ? `up to ${formatPercent(added.high)}` : formatSpan(added);
  return [`${who} costs users a further ${size} of the best welfare under ${pay}.`, ...otherRanking(audit)];
}

/** Says so where learning creators' leader clearly beats the way of paying that leads once they have settled. */
function otherRanking({ results, settings, obstacle }: Audit): string[] {
  if (settings.trials === 1 || obstacle === "all-served" || !learns(settings)) return [];
  const settledLeader = rankPay(settledSettings(results)).leader;
  const { leader, rivals } = rankPay(results);
  const beaten = rivals.find(({ incentive, matters }) => matters && incentive === settledLeader);
  if (!beaten) return [];
  return [
    `Creators who are still learning would rank the ways of paying otherwise: with them, ${payName(leader)} gives ` +
      `users ${formatPercent(beaten.mean)} more welfare than ${payName(settledLeader)}, on the same budget.`,
  ];
}
