import { type Choices, evenly, genresOrNone, tally } from "@counterplay/creator-markets";
import type { Ratings } from "@counterplay/datasets";
import { average } from "@counterplay/statistics";
import type { Outcome } from "./outcomes.js";
import type { AuditResult, Share } from "./types.js";

const MOST_GENRES = 50;
const MOST_ITEMS = 10;

export type ItemLabels = Pick<Ratings, "itemIds" | "titles" | "genres" | "creators" | "segments">;

function sidesOf({ made, atOptimum }: Outcome): [made: Choices, atOptimum: Choices] {
  return [evenly(made), evenly([atOptimum])];
}

export function genreShares(
  outcomes: readonly Outcome[],
  labels?: ItemLabels,
): Pick<AuditResult, "genres" | "genreGaps"> {
  const itemGenres = labels?.genres;
  if (!itemGenres?.some((names) => names.length > 0)) return { genres: [], genreGaps: [] };
  const genresOf = (item: number): readonly string[] => genresOrNone(itemGenres[item]);
  const trials = outcomes.map((outcome) => sidesOf(outcome).map((side) => tally([side], genresOf)));
  const names = new Set(trials.flat().flatMap((shares) => [...shares.keys()]));
  const meanShare = (name: string, side: number): number => average(trials.map((pair) => pair[side].get(name) ?? 0));
  const genres = [...names]
    .map((name) => ({ name, made: meanShare(name, 0), atOptimum: meanShare(name, 1) }))
    .sort((first, second) => second.made + second.atOptimum - first.made - first.atOptimum)
    .slice(0, MOST_GENRES);
  const genreGaps = genres.map(({ name }) =>
    trials.map(([made, best]) => (made.get(name) ?? 0) - (best.get(name) ?? 0)),
  );
  return { genres, genreGaps };
}

export function mostMade(outcomes: readonly Outcome[], labels?: ItemLabels): Share[] {
  const [made, atOptimum] = [0, 1].map((side) =>
    tally(
      outcomes.map((outcome) => sidesOf(outcome)[side]),
      (item) => [item],
    ),
  );
  return [...made]
    .sort(([, first], [, second]) => second - first)
    .slice(0, MOST_ITEMS)
    .map(([item, share]) => ({
      name: itemName(item, labels),
      made: share,
      atOptimum: atOptimum.get(item) ?? 0,
    }));
}

export function itemName(item: number, labels?: ItemLabels): string {
  return labels?.titles?.[item] || `item ${labels?.itemIds[item] ?? item}`;
}
