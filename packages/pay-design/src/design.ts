import { InputError } from "@counterplay/checks";
import { usersWithTastes } from "@counterplay/creator-markets";
import { type AuditSource, learnModel, type Policy, policyName } from "@counterplay/creator-studies";
import { describeData, hasTasteSpace, NEGLIGIBLE } from "@counterplay/creator-studies/parts";
import { createRng } from "@counterplay/rng";
import { type Progress, type Runner, runAll, runInline, shareProgress } from "@counterplay/runner";
import { average } from "@counterplay/statistics";
import { greatest, range, transpose } from "d3-array";
import { effectsOf } from "./effects.js";
import { gainOverUsers } from "./gains.js";
import { drawMarket, type Study, type TrialJob } from "./market.js";
import { payMoved } from "./pay-moved.js";
import { TUNINGS } from "./reweighting.js";
import { frontierOf, searchPolicies } from "./search.js";
import { designSettings } from "./settings.js";
import { type Change, changeTask, type Result, startTask } from "./tasks.js";
import { tasteMap } from "./taste-map.js";
import type { Design, DesignOptions, DesignProgress, FrontierPoint, Gain, Reweighting } from "./types.js";

/** For each trial that reports. */
const CHOOSING_TRIALS = 0.4;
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
  const users = usersWithTastes(model, settings.sampledUsers, createRng(settings.seed).child("design"));
  if (!hasTasteSpace(model, settings) || users.length < FEWEST_USERS) {
    const problem = `A design needs at least ${FEWEST_USERS} users whose tastes differ in two ways or more, and these were not found. Give more feedback.`;
    throw new InputError(problem, { file: data.name });
  }
  const study: Study = {
    model,
    settings,
    catalogue,
    seen: users.slice(0, users.length >> 1),
    heldOut: users.slice(users.length >> 1),
  };

  const searching = stage("searching", 5);
  const numbers = range(settings.trials + Math.ceil(CHOOSING_TRIALS * settings.trials));
  const starts = await runAll(
    run,
    startTask,
    numbers.map((trial) => ({ study, trial })),
    searching(0),
  );
  const jobs = numbers.map((trial): TrialJob => ({ study, trial, today: starts[trial].today }));
  const [reporting, choosing] = [jobs.slice(0, settings.trials), jobs.slice(settings.trials)];
  /** For each change, its result in each trial. */
  const play = async (trials: TrialJob[], changes: readonly Change[], progress: Progress): Promise<Result[][]> =>
    transpose(
      await runAll(
        run,
        changeTask,
        trials.map((job) => ({ ...job, changes, isJudged: trials === reporting })),
        progress,
      ),
    );
  const meanOf = (results: Result[], figure: "welfare" | "payMoved"): number =>
    average(results.map((result) => result[figure] as number));

  const [unchanged, ...tuned] = await play(choosing, [null, ...TUNINGS], searching(1));
  const candidates = await searchPolicies(settings, {
    payMoved: (policy) => payMoved(policy, starts),
    async gains(policies, step) {
      const results = await play(choosing, policies, searching(2 + step));
      return results.map((each) => meanOf(each, "welfare") / meanOf(unchanged, "welfare") - 1);
    },
  });
  const frontier = frontierOf(candidates);
  const chosen = frontier.findLast((candidate) => candidate.payMoved <= settings.maxMoved);
  const rivals = [settings.maxMoved, 1].map((limit) => {
    const allowed = TUNINGS.filter((_, index) => meanOf(tuned[index], "payMoved") <= limit);
    return greatest(allowed, (tuning) => meanOf(tuned[TUNINGS.indexOf(tuning)], "welfare"));
  });

  const checking = stage("checking", 2);
  const changes = [
    ...new Set([null, ...frontier.map(({ policy }) => policy), ...rivals.filter((rival) => rival !== undefined)]),
  ];
  const results = await play(reporting, changes, checking(0));
  const resultsOf = (change: Change): Result[] => results[changes.indexOf(change)];
  const heldOut = (change: Change): Float64Array[] => resultsOf(change).map((result) => result.heldOut as Float64Array);
  const gainOf = (change: Change): Gain => gainOverUsers(heldOut(null), heldOut(change));
  const points = frontier.map(({ policy, payMoved }) => pointOf(policy, gainOf(policy), payMoved));
  const point = chosen && points[frontier.indexOf(chosen)];
  const policy = point && point.gain.low > 0 && point.gain.mean >= NEGLIGIBLE ? chosen.policy : undefined;
  const reported =
    policy &&
    reporting.map((job, at) => ({ ...job, ...starts[at], before: resultsOf(null)[at], after: resultsOf(policy)[at] }));
  const effects = policy && reported ? await effectsOf(policy, reported, source, run, checking(1)) : null;
  checking(1)(1);

  const [withinLimit, best] = rivals.map((tuning): Reweighting | null =>
    tuning ? { ...tuning, gain: gainOf(tuning), payMoved: meanOf(resultsOf(tuning), "payMoved") } : null,
  );
  return {
    data,
    settings,
    users: { seen: study.seen.length, heldOut: study.heldOut.length },
    tried: candidates.length,
    frontier: [pointOf(noChange(settings.current), gainOf(null), 0), ...points],
    recommended: (policy && point) ?? null,
    effects,
    reweighting: { withinLimit, best: best as Reweighting },
    map: tasteMap(drawMarket(study, 0).game, starts[0].today.positions, reported?.[0].after.placement.positions ?? []),
  };
}

function noChange(current: string): Policy {
  return { current, mix: { [current]: 1 } };
}

function pointOf(policy: Policy, gain: Gain, moved: number): FrontierPoint {
  return { mix: policy.mix, bonus: policy.bonus ?? null, name: policyName(policy), gain, payMoved: moved };
}
