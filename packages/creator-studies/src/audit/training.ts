import type { Platform } from "@counterplay/creator-markets";
import { learnModel, type Model, ratingTable, shareRarelyRated } from "@counterplay/creator-markets";
import type { Embeddings } from "@counterplay/datasets";
import { type Progress, type Runner, shareProgress } from "@counterplay/runner";
import { range, sum } from "d3-array";
import { scoreTask } from "./tasks.js";
import type { Audit, AuditSettings, AuditSource } from "./types.js";

/** Fits the model on all the feedback, and scores it on a held-out part. */
export async function train(
  source: AuditSource,
  platform: Platform,
  settings: AuditSettings,
  run: Runner,
  progress: Progress,
): Promise<{ model: Model; quality: Omit<Audit["model"], "meanRelevance"> }> {
  const { kind, counts } = platform;
  const table = "ratings" in source && kind === "ratings" ? ratingTable(source.ratings, platform) : undefined;
  const folds = range(table ? (settings.folds ?? 1) : 0);
  const progressOf = shareProgress(folds.length + 1, progress);
  const [model, ...errors] = await Promise.all([
    learnModel(source, platform, settings, run, progressOf(folds.length)),
    ...(table ? folds.map((fold) => run(scoreTask, { table, settings, fold }, progressOf(fold))) : []),
  ]);
  const pooled = (name: "rmse" | "baselineRmse"): number | null =>
    table
      ? Math.sqrt(sum(errors, (error) => error.count * error[name] ** 2) / sum(errors, ({ count }) => count))
      : null;
  const quality = {
    kind,
    rmse: pooled("rmse"),
    baselineRmse: pooled("baselineRmse"),
    ndcg: model.ranking?.ndcg ?? null,
    popularityNdcg: model.ranking?.popularityNdcg ?? null,
    personalised: table ? hasTastes(model.embeddings, settings.dimensions) : (model.ranking?.personalised ?? null),
    rarelyRated: counts ? shareRarelyRated(counts) : null,
  };
  return { model, quality };
}

/** Training leaves the taste columns at zero when they predict no better than the biases alone. */
function hasTastes({ users }: Embeddings, dimensions: number): boolean {
  return users.values.some((value, at) => value !== 0 && at % users.columns < dimensions);
}
