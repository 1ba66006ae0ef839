import { formatPercent, plural } from "@counterplay/charts";
import { ENOUGH_RATINGS, FEWEST_TO_LEARN_FROM } from "@counterplay/creator-markets";
import type { Audit } from "../types.js";
import { emptiness } from "./loss.js";

/** With fewer relevant pairs than this, or fewer irrelevant ones, there is little to compete over. */
const LOPSIDED = 0.01;

/** Reasons to trust this audit less than most. */
export function auditCaveats(audit: Audit): string[] {
  const { data, model, settings, obstacle } = audit;
  const empty = obstacle === "nothing-relevant" ? null : emptiness(audit);
  const { personalised, meanRelevance } = model;
  const minRatings = settings.minRatings ?? ENOUGH_RATINGS;
  const isExplained = obstacle === "nothing-relevant" || obstacle === "all-served";
  return [
    data.synthetic && "These ratings are synthetic: they show how an audit reads, not how any real platform does.",
    (data.ratings ?? Infinity) < FEWEST_TO_LEARN_FROM &&
      `${plural(data.ratings ?? 0, "rating")} are too few to learn from, so the figures say nothing about a real platform.`,
    personalised === false &&
      "This feedback reveals no personal tastes, so the model ranks items alike for everyone. " +
        "The audit says nothing about niche audiences; that needs more feedback for each user and item.",
    minRatings < ENOUGH_RATINGS &&
      (model.rarelyRated ?? 0) > 0.5 &&
      `Creators draw on items with as few as ${plural(minRatings, "rating")}, and the model mostly guesses who ` +
        "likes those.",
    empty !== null && `${empty}. Lower the threshold, or give creators more items.`,
    !isExplained &&
      model.kind === "ratings" &&
      Math.min(meanRelevance, 1 - meanRelevance) < LOPSIDED &&
      `Relevance averages ${meanRelevance < 0.5 ? "under" : "over"} ` +
        `${formatPercent(meanRelevance < 0.5 ? LOPSIDED : 1 - LOPSIDED)} of its maximum. Check the threshold and the scale.`,
  ].filter((caveat) => caveat !== false);
}
