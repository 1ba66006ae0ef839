import { formatCount, formatPercent, plural } from "@counterplay/charts";
import { groups } from "d3-array";
import { payName } from "../format.js";
import type { Audit, AuditSettings, Obstacle, Variation } from "../types.js";

export const OBSTACLE_WORDS: Record<Obstacle, string> = {
  "too-little-data": "there is too little to learn from",
  "nothing-relevant": "next to nothing is relevant",
  "all-served": "nearly everybody is already served",
  "one-incentive": "only one way was tried",
  "one-trial": "one trial shows nothing",
  "too-small": "the gain is too small to matter",
  unclear: "no way is clearly best",
  "depends-on-k": "the best way depends on K",
  "depends-on-content": "the best way does not hold for new content",
};

/** Such as "a threshold of 3.5 or 4.5, or 5 or 20 creators". */
export function anyOf(variations: readonly Variation[], settings: AuditSettings): string {
  const thresholds = variations
    .filter(({ creators }) => creators === settings.creators)
    .map(({ threshold }) => threshold);
  const crowds = variations.filter(({ creators }) => creators !== settings.creators).map(({ creators }) => creators);
  return [
    thresholds.length > 0 && `a threshold of ${thresholds.join(" or ")}`,
    crowds.length > 0 &&
      crowds.map((count, at) => (at < crowds.length - 1 ? formatCount(count) : plural(count, "creator"))).join(" or "),
  ]
    .filter(Boolean)
    .join(", or ");
}

export function sensitivity(audit: Audit): string[] {
  const { variations, settings } = audit;
  const measured = variations.filter(({ obstacle }) => obstacle !== "nothing-relevant");
  const losses = groups(measured, ({ lost }) => formatPercent(lost as number)).map(
    ([lost, alike]) => `${lost} with ${anyOf(alike, settings)}`,
  );
  if (losses.length === 0) return [];
  return [
    `Under other assumptions, the settled loss against the best choice found is about ${losses.join("; ")}.${changesOfAdvice(audit)}`,
  ];
}

function changesOfAdvice({ variations, settings, advice }: Audit): string {
  if (settings.incentives.length === 1 || settings.trials === 1) return "";
  const changed = variations.filter((variation) => variation.advice?.incentive !== advice?.incentive);
  if (changed.length === 0) return advice ? " The advice holds in each case." : " There would still be no advice.";
  const verdicts = groups(changed, (variation) =>
    variation.advice
      ? `the advice would be ${payName(variation.advice.incentive)}`
      : `there would be no advice, as ${OBSTACLE_WORDS[variation.obstacle as Obstacle]}`,
  );
  const sentences = verdicts.map(([verdict, alike]) => ` With ${anyOf(alike, settings)}, ${verdict}.`);
  const holds = advice && changed.length < variations.length ? " Otherwise the advice holds." : "";
  return sentences.join("") + holds;
}
