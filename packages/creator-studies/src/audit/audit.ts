import { type Progress, type Runner, runInline, shareProgress, type Task } from "@counterplay/runner";
import { max, range } from "d3-array";
import type { KnownModel } from "../trial/catalogues.js";
import { judgePay } from "./advice.js";
import { settledSettings } from "./compare.js";
import type { Outcome, TrialInput } from "./outcomes.js";
import { meanRelevance } from "./relevance.js";
import { auditSettings, describeSource } from "./settings.js";
import { summarise } from "./summarise.js";
import { fifthsTask, settleTask, trialTask } from "./tasks.js";
import { train } from "./training.js";
import type { Audit, AuditOptions, AuditProgress, AuditSettings, AuditSource, Fifth, Variation } from "./types.js";
import { summariseVariation, variedSettings } from "./variations.js";

/** Each running trial holds a market, so without a limit, memory would grow with the number of cores. */
const MARKET_BUDGET_BYTES = 1.5e9;
const UNKNOWN_FIT = { rmse: null, baselineRmse: null, personalised: null, rarelyRated: null };

/** Learns what users like, lets creators compete for them, and measures what the competition costs the users. */
export async function audit(
  source: AuditSource,
  options: AuditOptions = {},
  run: Runner = runInline,
  onProgress: (progress: AuditProgress) => void = () => {},
): Promise<Audit> {
  const { settings, known, catalogue } = auditSettings(source, options);
  const ratings = "ratings" in source ? source.ratings : undefined;
  const { embeddings, ...fit } =
    "ratings" in source
      ? await train(source.ratings, settings, run, (fraction) => onProgress({ stage: "training", fraction }))
      : { embeddings: source.embeddings, ...UNKNOWN_FIT };
  const items = { embeddings, known, catalogue };
  const model = { ...fit, meanRelevance: meanRelevance(items, settings) };

  const varied = settings.sensitivity ? variedSettings(items, settings, Boolean(ratings ?? options.scale)) : [];
  const playing: Progress = (fraction) => onProgress({ stage: "playing", fraction });
  const { trials, variations } = await playTrials(items, settings, varied, run, playing);
  const results = summarise(trials, await fifthsOf(items, settings, trials, run), settings, ratings);
  return {
    data: { ...describeSource(source), knownItems: known.length },
    model,
    settings,
    results,
    ...judgePay(settledSettings(results), settings.threshold === null ? model.meanRelevance : undefined),
    variations,
  };
}

async function playTrials(
  model: KnownModel,
  settings: AuditSettings,
  varied: readonly AuditSettings[],
  run: Runner,
  progress: Progress,
): Promise<{ trials: Outcome[][]; variations: Variation[] }> {
  const all = [settings, ...varied];
  const largest = max(all, (each) => marketBytes(model, each)) as number;
  const lanes = range(Math.max(1, Math.floor(Math.min(MARKET_BUDGET_BYTES / largest, 1000)))).map(
    (): Promise<unknown> => Promise.resolve(),
  );
  const progressOf = shareProgress(all.flatMap(({ trials }) => range(trials)).length, progress);
  let jobs = 0;

  function runTrials<Output>(task: Task<TrialInput, Output>, under: AuditSettings): Promise<Output[]> {
    const outputs = range(under.trials).map((trial) => {
      const job = jobs++;
      const output = lanes[job % lanes.length].then(() =>
        run(task, { ...model, settings: under, trial }, progressOf(job)),
      );
      lanes[job % lanes.length] = output;
      return output;
    });
    return Promise.all(outputs);
  }

  const [trials, ...scores] = await Promise.all([
    runTrials(trialTask, settings),
    ...varied.map((under) => runTrials(settleTask, under)),
  ]);
  return { trials, variations: varied.map((under, index) => summariseVariation(under, scores[index])) };
}

function marketBytes({ embeddings, known }: KnownModel, settings: AuditSettings): number {
  const items = Math.min(known.length, settings.creators * settings.catalogueSize);
  return items * embeddings.users.rows * (settings.threshold === null ? 4 : 1 / 8);
}

/** For each setting, in the order of the outcomes. */
async function fifthsOf(
  { embeddings }: KnownModel,
  settings: AuditSettings,
  trials: readonly Outcome[][],
  run: Runner,
): Promise<Fifth[][]> {
  const pays = settings.incentives.length;
  const byLength = settings.k.map((_, length) => {
    const atOptimum = trials.map((outcomes) => outcomes[length * pays].atOptimum);
    const made = range(pays).map((pay) => trials.map((outcomes) => outcomes[length * pays + pay].made));
    return run(fifthsTask, { embeddings, settings, atOptimum, made });
  });
  return (await Promise.all(byLength)).flat();
}
