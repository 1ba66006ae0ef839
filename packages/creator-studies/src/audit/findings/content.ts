import { formatPercent } from "@counterplay/charts";
import { quote } from "@counterplay/checks";
import { pairedInterval } from "@counterplay/statistics";
import { greatest } from "d3-array";
import { compare, comparisonCount, NEGLIGIBLE, poolsBy, settledSettings } from "../compare.js";
import { payName, relevanceWords, settingName } from "../format.js";
import type { Audit } from "../types.js";
import { mainResult, presentResults } from "./loss.js";

const NEGLIGIBLE_GENRE_GAP = 0.02;
/** Shares of the optimum move in coarse steps, so fewer trials than this often agree exactly by chance. */
const FEWEST_GENRE_TRIALS = 5;

/** Every list holds the user's best item, so K can move its relevance only by changing what creators make. */
export function effectOfLength(audit: Audit): string[] {
  const { settings, results } = audit;
  const lengths = poolsBy("k", settledSettings(presentResults(audit)));
  if (settings.trials === 1 || lengths.length === 1) return [];
  const [short, long] = [lengths[0], lengths[lengths.length - 1]];
  const { before, after, mean, clear } = compare(short, long, "bestRelevance", comparisonCount(results));
  const { measure, format } = relevanceWords(settings);
  const matters = Math.abs(mean) >= NEGLIGIBLE * before && format(before) !== format(after);
  const effect =
    clear && matters
      ? `${mean > 0 ? "raises" : "lowers"} ${measure} from ${format(before)} to ${format(after)}`
      : `makes no ${clear ? "difference that matters" : "clear difference"} to ${measure} (about ${format((before + after) / 2)})`;
  const advice = settings.beta > 0 ? " Judge K by this: welfare rises with any longer list, relevant or not." : "";
  return [
    `Under ${payName(settings.incentives[0])}, showing ${long[0].k} items instead of ${short[0].k} ${effect}.${advice}`,
  ];
}

/** Counts each genre as a comparison. Where users lose next to nothing, no genre is missing. */
export function missingGenre(audit: Audit): string[] {
  const result = mainResult(audit);
  if (audit.settings.trials < FEWEST_GENRE_TRIALS || (result.settled.lost?.low ?? 0) < NEGLIGIBLE) return [];
  const short = result.genres.filter((_, index) => {
    const { mean, clear } = pairedInterval(result.genreGaps[index], result.genres.length);
    return clear && mean < -NEGLIGIBLE_GENRE_GAP;
  });
  const genre = greatest(short, ({ made, atOptimum }) => atOptimum - made);
  if (!genre) return [];
  return [
    `Settled creators make too little ${quote(genre.name)}: ${formatPercent(genre.made)} of their output, against ${formatPercent(genre.atOptimum)} of the best choice of items (${settingName(result)}).`,
  ];
}
