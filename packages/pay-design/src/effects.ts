import type { Position } from "@counterplay/content-game";
import { bestKnownItems, ownCatalogues, tastesOf } from "@counterplay/creator-markets";
import type { AuditSource } from "@counterplay/creator-studies";
import { itemName } from "@counterplay/creator-studies/parts";
import { type Progress, type Runner, runAll, shareProgress } from "@counterplay/runner";
import { average } from "@counterplay/statistics";
import { greatest, max, range, sort, sum } from "d3-array";
import { gainOverTrials, gainOverUsers } from "./gains.js";
import type { Study, TrialJob } from "./market.js";
import type { Measured } from "./measuring.js";
import type { Start } from "./pay-moved.js";
import { catalogueTask, learningTask, type Result } from "./tasks.js";
import type { Effects } from "./types.js";

/** With real creators, trials of catalogues differ only in the order of their turns. */
const TRIALS_OF_OWN_CATALOGUES = 3;
const MOST_CATALOGUE_TRIALS = 20;

export async function effectsOf(
  { policy, before, after }: NonNullable<Measured["change"]>,
  trials: readonly TrialJob[],
  starts: readonly Start[],
  source: AuditSource,
  run: Runner,
  progress: Progress,
): Promise<Effects> {
  const [{ study }] = trials;
  const isReal = study.model.platform.creators !== undefined;
  const progressOf = shareProgress(2, progress);
  const jobs = trials.map((job) => ({ ...job, policy }));
  const [learnt, welfares] = await Promise.all([
    runAll(run, learningTask, jobs, progressOf(0)),
    runAll(run, catalogueTask, jobs.slice(0, isReal ? TRIALS_OF_OWN_CATALOGUES : MOST_CATALOGUE_TRIALS), progressOf(1)),
  ]);

  // Ranked over all trials, so that a user whom one happens to miss is not taken for under-served.
  const ranked = sort(range(study.heldOut.length), (user) => sum(learnt, ({ today }) => today[user]));
  const worst = ranked.slice(0, Math.ceil(ranked.length / 5));
  const ofWorst = ({ heldOut }: Result): Float64Array =>
    Float64Array.from(worst, (user) => (heldOut as Float64Array)[user]);

  const incomes = after.map(({ shares }, trial) => ({
    today: starts[trial].shares[0][study.settings.current],
    onTheDay: learnt[trial].onTheDay,
    settled: shares,
  }));
  const largestLoss = (when: "onTheDay" | "settled"): number =>
    average(
      incomes.map(
        (income) =>
          max(income.today, (share, creator) => (share > 0 ? 1 - income[when][creator] / share : 0)) as number,
      ),
    );
  const shown = isReal ? incomes : incomes.slice(0, 1);
  const creators = creatorNames(study, source, trials[0].today.positions).map((name, creator) => {
    const mean = (when: keyof (typeof incomes)[number]): number =>
      average(shown.map((income) => income[when][creator]));
    return { name, today: mean("today"), onTheDay: mean("onTheDay"), settled: mean("settled") };
  });
  return {
    worstFifth: gainOverUsers(before.map(ofWorst), after.map(ofWorst)),
    creators: sort(creators, ({ today, settled }) => settled - today),
    largestLoss: { onTheDay: largestLoss("onTheDay"), settled: largestLoss("settled") },
    withCatalogues: gainOverTrials(
      welfares.map(([without]) => without),
      welfares.map(([, under]) => under),
    ),
    withLearning: gainOverUsers(
      learnt.map((trial) => trial.before),
      learnt.map((trial) => trial.after),
    ),
  };
}

function creatorNames({ model, settings }: Study, source: AuditSource, positions: readonly Position[]): string[] {
  const { platform, embeddings, tasteColumns } = model;
  const ratings = "ratings" in source ? source.ratings : undefined;
  const own = ratings?.creators;
  if (own)
    return ownCatalogues(platform, { ...settings, creators: positions.length }).map(
      ([item]) => own.names[own.of[item]],
    );
  const known = Array.from(bestKnownItems(platform, settings.minRatings), (item) => ({
    item,
    tastes: tastesOf(embeddings.items, item, tasteColumns),
  }));
  return positions.map((position, creator) => {
    const nearest = greatest(
      known,
      ({ tastes }) => sum(tastes, (value, at) => value * position[at]) / Math.hypot(...tastes) || -1,
    );
    return `creator ${creator + 1}, nearest to ${itemName(nearest?.item ?? 0, ratings)}`;
  });
}
