import type { Embeddings, Ratings } from "@counterplay/datasets";
import type { Progress, Runner } from "@counterplay/runner";
import { shareProgress } from "@counterplay/runner";
import { range, sum } from "d3-array";
import { fitTask } from "../trial/fit.js";
import { ratingCounts, shareRarelyRated } from "../trial/known-items.js";
import { scoreTask } from "./tasks.js";
import type { Audit, AuditSettings } from "./types.js";

/** Fits the model on all ratings, and scores it on held-out ones. */
export async function train(
  ratings: Ratings,
  settings: AuditSettings,
  run: Runner,
  progress: Progress,
): Promise<{ embeddings: Embeddings } & Omit<Audit["model"], "meanRelevance">> {
  const { users, items, values, scale } = ratings;
  const table = { users, items, values, scale };
  const { dimensions, seed } = settings;
  const folds = range(settings.folds ?? 1);
  const progressOf = shareProgress(folds.length + 1, progress);
  const [embeddings, ...errors] = await Promise.all([
    run(fitTask, { table, dimensions, seed }, progressOf(folds.length)),
    ...folds.map((fold) => run(scoreTask, { table, settings, fold }, progressOf(fold))),
  ]);
  const pooled = (name: "rmse" | "baselineRmse"): number =>
    Math.sqrt(sum(errors, (error) => error.count * error[name] ** 2) / sum(errors, ({ count }) => count));
  return {
    embeddings,
    rmse: pooled("rmse"),
    baselineRmse: pooled("baselineRmse"),
    personalised: hasTastes(embeddings, settings.dimensions),
    rarelyRated: shareRarelyRated(ratingCounts(ratings)),
  };
}

/** Training leaves the taste columns at zero when they predict no better than the biases alone. */
function hasTastes({ users }: Embeddings, dimensions: number): boolean {
  return users.values.some((value, at) => value !== 0 && at % users.columns < dimensions);
}
