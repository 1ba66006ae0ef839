import { formatPercent, plural } from "@counterplay/charts";
import { groups } from "d3-array";
import { payName } from "../format.js";
import type { Audit, AuditSettings, Obstacle, Variation } from "../types.js";

export const OBSTACLE_WORDS: Record<Obstacle, string> = {
  "nothing-relevant": "next to nothing is relevant",
  "all-served": "nearly everybody is already served",
  "one-incentive": "only one way was tried",
  "one-trial": "one trial shows nothing",
  "too-small": "the gain is too small to matter",
  unclear: "no way is clearly best",
  "depends-on-k": "the best way depends on K",
};

/** Such as "20 creators" or "a threshold of 4.5". */
export function variationName({ creators, threshold }: Variation, settings: AuditSettings): string {
  return creators === settings.creators ? `a threshold of ${threshold}` : plural(creators, "creator");
}

function anyOf(variations: readonly Variation[], settings: AuditSettings): string {
  return variations.map((variation) => variationName(variation, settings)).join(" or ");
}

export function sensitivity(audit: Audit): string[] {
  const { variations, settings } = audit;
  const measured = variations.filter(({ obstacle }) => obstacle !== "nothing-relevant");
  const losses = groups(measured, ({ lost }) => formatPercent(lost as number)).map(
    ([lost, alike]) => `${lost} with ${anyOf(alike, settings)}`,
  );
  if (losses.length === 0) return [];
  return [`Under other assumptions, the settled loss is about ${losses.join("; ")}.${changesOfAdvice(audit)}`];
}

function changesOfAdvice({ variations, settings, advice }: Audit): string {
  if (settings.incentives.length === 1 || settings.trials === 1) return "";
  const changed = variations.filter((variation) => variation.advice?.incentive !== advice?.incentive);
  if (changed.length === 0) return advice ? " The advice holds in each case." : " None of these gives advice either.";
  const verdicts = groups(changed, (variation) =>
    variation.advice
      ? `the advice would be ${payName(variation.advice.incentive)}`
      : `there would be no advice, as ${OBSTACLE_WORDS[variation.obstacle as Obstacle]}`,
  );
  const sentences = verdicts.map(([verdict, alike]) => ` With ${anyOf(alike, settings)}, ${verdict}.`);
  const holds = advice && changed.length < variations.length ? " Otherwise the advice holds." : "";
  return sentences.join("") + holds;
}
