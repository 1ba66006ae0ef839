import {
  dateSchema,
  NotFoundError,
  type SlottedDay,
  type Trial,
  trialRecordSchema,
} from "@counterplay/assistant-facility";
import { addDays, daysBetween } from "@counterplay/calendar";
import { anytimeInterval, average, differencesNeeded, type Interval, pairedInterval } from "@counterplay/statistics";
import { z } from "zod";
import type { Assistant } from "../assistant/assistant.js";

const WEEK = 7;
const PAIR = 2 * WEEK;
/** The fewest pairs that can give a verdict, and the most worth waiting for: ten years. */
const FEWEST_PAIRS = 4;
const MOST_PAIRS = 260;

const errorsSchema = z.tuple([z.number(), z.number()]);
const intervalSchema = z.object({ low: z.number(), high: z.number() }).nullable();

const pairSchema = z.object({
  start: dateSchema.describe("The first of its 14 days."),
  slots: z.int().describe("The slots that both weeks have on the same weekday."),
  errors: errorsSchema.describe("The root mean squared error on those slots, in the order of the controllers."),
});

export const trialResultSchema = z.object({
  trial: trialRecordSchema,
  state: z.enum(["planned", "running", "finished", "cancelled"]),
  pairs: z.array(pairSchema).describe("The pairs of weeks that are over and have slots to compare."),
  overriddenDays: z.int().describe("Days of those fortnights that were left out because the operator overrode them."),
  errors: errorsSchema.nullable().describe("Each controller's error in people for a slot, averaged over the pairs."),
  difference: z.number().nullable().describe("The first controller's error less the second's."),
  interval: intervalSchema.describe("The difference's 95% interval, for a look at any time. It needs four pairs."),
  finalInterval: intervalSchema.describe("Student's narrower one, for a single look at a trial that ran to its end."),
  winner: z.string().nullable().describe("The more accurate controller, once `interval` excludes zero."),
  moreDays: z.int().nullable().describe("Roughly how many more days a verdict needs. Null if none is in sight."),
  message: z.string().describe("The result in a few sentences."),
});

type TrialPair = z.output<typeof pairSchema>;
export type TrialResult = z.output<typeof trialResultSchema>;

/** Compares a trial's controllers, with the pair of weeks as the unit. docs/trials.md gives the method. */
export function trialResult(assistant: Assistant, id: string, trialId: number): TrialResult {
  const trial = assistant.trials(id).find((candidate) => candidate.id === trialId);
  if (!trial) throw new NotFoundError(`Facility ${id} has no trial ${trialId}.`);
  const elapsed = daysBetween(trial.start, assistant.today(id));
  const ended = Math.max(0, Math.min(trial.weeks / 2, Math.floor(elapsed / PAIR)));
  const days = ended > 0 ? assistant.days(id, trial.start, addDays(trial.start, ended * PAIR - 1)) : [];
  const pairs = Array.from({ length: ended }, (_, pair) => comparePair(trial, days, pair)).filter(
    ({ slots }) => slots > 0,
  );

  const state = trial.cancelled
    ? "cancelled"
    : elapsed < 0
      ? "planned"
      : ended < trial.weeks / 2
        ? "running"
        : "finished";
  const differences = pairs.map(({ errors }) => errors[0] - errors[1]);
  const anytime = anytimeInterval(differences);
  const needed = pairs.length < 2 ? FEWEST_PAIRS : differencesNeeded(differences, MOST_PAIRS);
  const underWay = state === "running" ? elapsed % PAIR : 0;
  const errorOf = (arm: number): number => average(pairs.map(({ errors }) => errors[arm]));
  const ends = ({ low, high }: Interval): Interval => ({ low, high });
  const result: Figures = {
    trial,
    state,
    pairs,
    overriddenDays: days.filter((day) => day.overridden).length,
    errors: pairs.length > 0 ? [errorOf(0), errorOf(1)] : null,
    difference: pairs.length > 0 ? anytime.mean : null,
    interval: pairs.length >= FEWEST_PAIRS ? ends(anytime) : null,
    finalInterval: state === "finished" && pairs.length >= 2 ? ends(pairedInterval(differences)) : null,
    winner: anytime.clear ? trial.controllers[Number(anytime.mean > 0)] : null,
    moreDays: needed === null ? null : Math.max(0, (needed - pairs.length) * PAIR - underWay),
  };
  return {
    ...result,
    message: [
      trial.cancelled ? `The trial was cancelled after ${trial.weeks} weeks.` : "",
      finding(result),
      trial.cancelled ? "" : outlook(result, trial.weeks * WEEK - Math.max(0, elapsed)),
      leftOut(result),
    ]
      .filter(Boolean)
      .join(" "),
  };
}

function comparePair({ assignment, controllers }: Trial, days: readonly SlottedDay[], pair: number): TrialPair {
  const [first, second] = controllers.map((controller, arm) => {
    const week = 2 * pair + Number(assignment[2 * pair] !== arm);
    return days.slice(week * WEEK, (week + 1) * WEEK).flatMap((day) => squaredErrors(day, controller));
  });
  const shared = [...first.keys()].filter((at) => !Number.isNaN(first[at] + second[at]));
  const rmse = (squares: readonly number[]): number => Math.sqrt(average(shared.map((at) => squares[at])));
  return { start: days[pair * PAIR].date, slots: shared.length, errors: [rmse(first), rmse(second)] };
}

/** NaN for a slot without an outcome, or in which this controller's forecast was not the one shown. */
function squaredErrors({ outcome, shown, controller, overridden }: SlottedDay, assigned: string): number[] {
  const forecast = controller === assigned && !overridden ? shown : null;
  return outcome.map((value, slot) => ((forecast?.[slot] ?? Number.NaN) - (value ?? Number.NaN)) ** 2);
}

type Figures = Omit<TrialResult, "message">;

function finding({ trial, pairs, difference, interval, winner }: Figures): string {
  if (interval === null || difference === null) {
    return `Too few weeks for a verdict: it takes at least ${FEWEST_PAIRS} pairs, and the trial has ${pairs.length}.`;
  }
  const people = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });
  const verdict = winner === null ? "Neither controller is clearly more accurate." : `${winner} is more accurate.`;
  const [first, second] = trial.controllers;
  const range = `95% interval ${people(interval.low)} to ${people(interval.high)}`;
  return `${verdict} The error of ${first} less that of ${second} is ${people(difference)} people a slot (${range}).`;
}

function leftOut({ overriddenDays: days }: Figures): string {
  return days === 0 ? "" : `${days} overridden ${days === 1 ? "day is" : "days are"} left out.`;
}

function outlook({ pairs, winner, moreDays }: Figures, daysLeft: number): string {
  if (winner !== null) return "";
  if (moreDays === null) return "At the difference seen so far, ten years would not settle it.";
  const days = `${moreDays} more day${moreDays === 1 ? "" : "s"}`;
  const estimate =
    pairs.length < 2 ? `That needs at least ${days}` : `If the pattern holds, a verdict needs roughly ${days}`;
  return `${estimate}${moreDays > daysLeft ? ", which is more than this trial has left" : ""}.`;
}
