import { denseItems, hasTooLittleData } from "@counterplay/creator-markets";
import { type Progress, type Runner, runInline, shareProgress, type Task } from "@counterplay/runner";
import { max, range } from "d3-array";
import { judgePay } from "./advice.js";
import { contentSettingsOf, settledSettings } from "./compare.js";
import { describeData } from "./describe-data.js";
import { contentSettings, hasTasteSpace, summariseContent } from "./new-content.js";
import type { TrialInput } from "./outcomes.js";
import { meanRelevance } from "./relevance.js";
import { auditSettings } from "./settings.js";
import { summarise } from "./summarise.js";
import { contentTask, groupsTask, settleTask, trialTask } from "./tasks.js";
import { train } from "./training.js";
import type { Audit, AuditOptions, AuditProgress, AuditSettings, AuditSource } from "./types.js";
import { summariseVariation, variedSettings } from "./variations.js";

/** Each running trial holds a market, so without a limit, memory would grow with the number of cores. */
const MARKET_BUDGET_BYTES = 1.5e9;
/** About what a user's shortlist takes, while it is made and in play. */
const SHORTLIST_BYTES = 12_000;

/** Learns what users like, lets creators compete for them, and measures what the competition costs the users. */
export async function audit(
  source: AuditSource,
  options: AuditOptions = {},
  run: Runner = runInline,
  onProgress: (progress: AuditProgress) => void = () => {},
): Promise<Audit> {
  const { settings, platform, catalogue } = auditSettings(source, options);
  const ratings = "ratings" in source ? source.ratings : undefined;
  const training: Progress = (fraction) => onProgress({ stage: "training", fraction });
  const { model, quality } = await train(source, platform, settings, run, training);
  const mean = meanRelevance(model, settings);

  const isTiny = hasTooLittleData(platform);
  const varied =
    settings.sensitivity && !isTiny ? variedSettings(model, settings, Boolean(ratings ?? options.scale)) : [];
  const content = settings.newContent && hasTasteSpace(model, settings) ? contentSettings(settings) : undefined;
  const playing: Progress = (fraction) => onProgress({ stage: "playing", fraction });
  const runTrials = trialRunner(
    { model, catalogue },
    [settings, ...varied, ...(content ? [content] : [])],
    run,
    playing,
  );
  const [trials, made, ...variedTrials] = await Promise.all([
    runTrials(trialTask, settings),
    content && runTrials(contentTask, content),
    ...varied.map((under) => runTrials(settleTask, under)),
  ]);
  const choices = trials.map((outcomes) => outcomes.map(({ atOptimum, made }) => ({ atOptimum, made })));
  const groups = await run(groupsTask, { model, settings, segmentOf: ratings?.segments?.of, trials: choices });
  const results = summarise(trials, groups, settings, ratings).map((result, setting) => ({
    ...result,
    newContent:
      content && made
        ? summariseContent(
            content.creators,
            made.map((scores) => scores[setting]),
          )
        : null,
  }));
  const newContent = contentSettingsOf(results);
  const meanGraded = settings.threshold === null && platform.kind === "ratings" ? mean : undefined;
  const verdict = judgePay(settledSettings(results), newContent, meanGraded);
  return {
    data: describeData(source, platform, settings),
    model: { ...quality, meanRelevance: mean },
    settings,
    results,
    ...(isTiny && verdict.obstacle !== "nothing-relevant" ? { advice: null, obstacle: "too-little-data" } : verdict),
    variations: varied.map((under, index) => summariseVariation(under, variedTrials[index], newContent)),
  };
}

/** Runs the trials of each of these settings when asked, with one measure of progress for them all. */
function trialRunner(
  market: Pick<TrialInput, "model" | "catalogue">,
  all: readonly AuditSettings[],
  run: Runner,
  progress: Progress,
): <Output>(task: Task<TrialInput, Output>, under: AuditSettings) => Promise<Output[]> {
  const largest = max(all, (each) => marketBytes(market, each)) as number;
  const lanes = range(Math.max(1, Math.floor(Math.min(MARKET_BUDGET_BYTES / largest, 1000)))).map(
    (): Promise<unknown> => Promise.resolve(),
  );
  const progressOf = shareProgress(all.flatMap(({ trials }) => range(trials)).length, progress);
  let jobs = 0;

  return (task, under) => {
    const outputs = range(under.trials).map((trial) => {
      const job = jobs++;
      const output = lanes[job % lanes.length].then(() =>
        run(task, { ...market, settings: under, trial }, progressOf(job)),
      );
      lanes[job % lanes.length] = output;
      return output;
    });
    return Promise.all(outputs);
  };
}

function marketBytes({ model }: Pick<TrialInput, "model">, settings: AuditSettings): number {
  const dense = denseItems(model.platform, settings) * (settings.threshold === null ? 4 : 1 / 8);
  return settings.sampledUsers * Math.max(dense, model.platform.creators ? SHORTLIST_BYTES : 0);
}
