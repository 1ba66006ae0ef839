import { formatPercent, formatSpan, plural } from "@counterplay/charts";
import { rangeOf } from "@counterplay/statistics";
import { rankPay } from "../advice.js";
import { contentSettingsOf, poolsBy, welfareGain } from "../compare.js";
import { payName } from "../format.js";
import type { Audit } from "../types.js";
import { NO_LOSS, presentResults } from "./loss.js";

export function lossWithNewContent(audit: Audit): string[] {
  const results = presentResults(audit).flatMap(({ newContent }) => newContent ?? []);
  if (results.length === 0) return [];
  const [{ creators }] = results;
  const lost = rangeOf(results.map((result) => result.lost));
  const who = creators === 1 ? "she" : creators < audit.settings.creators ? plural(creators, "creator") : "they";
  const loss = lost.high < NO_LOSS ? "no loss was found" : `users lose at least ${formatSpan(lost)}`;
  const cycles = results.some(({ cycling }) => cycling > 0) ? ", on average over play that does not come to rest" : "";
  return [`If ${who} can make anything, and not only items that exist, ${loss}${cycles}.`];
}

/** What the advice gains with new content or, if there is none, what would. */
export function payWithNewContent({ results, settings, advice }: Audit): string[] {
  const all = contentSettingsOf(results);
  if (all.length === 0 || all[0].trials.length === 1 || settings.incentives.length === 1) return [];
  const [today] = settings.incentives;
  const [better, over] = advice ? [advice.incentive, advice.over] : [rankPay(all).leader, today];
  const [ours, theirs] = [better, over].map((name) => all.filter(({ incentive }) => incentive === name));
  const gain = welfareGain(theirs, ours, advice ? 1 : poolsBy("incentive", all).length);
  const more = `gives users ${formatPercent(gain.mean)} more`;
  const next = better === today ? "" : " A design finds the smallest change of pay that helps there.";
  if (advice) return [gain.matters ? `With new content it ${more}.${next}` : "With new content it is no worse."];
  return gain.matters ? [`With new content alone, ${payName(better)} ${more} than ${payName(over)}.${next}`] : [];
}
