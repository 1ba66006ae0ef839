import { InputError } from "@counterplay/checks";
import { type Model, usersWithTastes } from "@counterplay/creator-markets";
import { type AuditSource, learnModel } from "@counterplay/creator-studies";
import { describeData, hasTasteSpace } from "@counterplay/creator-studies/parts";
import { createRng } from "@counterplay/rng";
import { type Progress, type Runner, runAll, runInline, shareProgress } from "@counterplay/runner";
import { range, transpose } from "d3-array";
import { CHOOSING_STEPS, choose, type Player } from "./choosing.js";
import { effectsOf } from "./effects.js";
import { drawMarket, type Study, type TrialJob } from "./market.js";
import { measure } from "./measuring.js";
import { designSettings } from "./settings.js";
import { changeTask, startTask } from "./tasks.js";
import { tasteMap } from "./taste-map.js";
import type { Design, DesignOptions, DesignProgress, DesignSettings } from "./types.js";

/** For each trial that measures. */
const CHOOSING_TRIALS = 0.4;
const FEWEST_CHOOSING = 2;
/** Half of them are held out, and the worst-served fifth of those needs an interval. */
const FEWEST_USERS = 40;

/** Searches for the change of pay that helps users most for the pay that it moves, where creators make new content. */
export async function design(
  source: AuditSource,
  options: DesignOptions = {},
  run: Runner = runInline,
  onProgress: (progress: DesignProgress) => void = () => {},
): Promise<Design> {
  const stage = (name: DesignProgress["stage"], steps: number): ((step: number) => Progress) =>
    shareProgress(steps, (fraction) => onProgress({ stage: name, fraction }));
  const { settings, platform, catalogue } = designSettings(source, options);
  const data = describeData(source, platform, settings);
  const model = await learnModel(source, platform, settings, run, stage("training", 1)(0));
  const study: Study = { model, settings, catalogue, ...splitUsers(model, settings, data.name) };

  const searching = stage("searching", CHOOSING_STEPS + 1);
  const numbers = range(settings.trials + Math.max(FEWEST_CHOOSING, Math.ceil(CHOOSING_TRIALS * settings.trials)));
  const starts = await runAll(
    run,
    startTask,
    numbers.map((trial) => ({ study, trial })),
    searching(CHOOSING_STEPS),
  );
  const jobs = numbers.map((trial): TrialJob => ({ study, trial, today: starts[trial].today }));
  const [measuring, choosing] = [jobs.slice(0, settings.trials), jobs.slice(settings.trials)];
  const choice = await choose(settings, starts, player(run, choosing, { isJudged: false }), searching);

  const checking = stage("checking", 2);
  const { change, ...measured } = await measure(
    choice,
    settings.current,
    player(run, measuring, { isJudged: true }),
    checking(0),
  );
  const effects = change ? await effectsOf(change, measuring, starts, source, run, checking(1)) : null;
  checking(1)(1);
  return {
    data,
    settings,
    users: { seen: study.seen.length, heldOut: study.heldOut.length },
    tried: choice.tried,
    ...measured,
    effects,
    map: tasteMap(drawMarket(study, 0).game, starts[0].today.positions, change?.after[0].placement.positions ?? []),
  };
}

function splitUsers(model: Model, settings: DesignSettings, file: string): Pick<Study, "seen" | "heldOut"> {
  const users = usersWithTastes(model, settings.sampledUsers, createRng(settings.seed).child("design"));
  if (!hasTasteSpace(model, settings) || users.length < FEWEST_USERS) {
    const needs = `A design needs at least ${FEWEST_USERS} users whose tastes differ in two ways or more`;
    throw new InputError(`${needs}, and these were not found. Give more feedback.`, { file });
  }
  return { seen: users.slice(0, users.length >> 1), heldOut: users.slice(users.length >> 1) };
}

function player(run: Runner, trials: readonly TrialJob[], judging: { isJudged: boolean }): Player {
  return async (changes, progress) =>
    transpose(
      await runAll(
        run,
        changeTask,
        trials.map((job) => ({ ...job, ...judging, changes })),
        progress,
      ),
    );
}
