import { randomInt } from "node:crypto";
import { ConflictError, checkDay, type Trial, type TrialInput, trialSchema } from "@counterplay/assistant-facility";
import { addDays, dayOf } from "@counterplay/calendar";
import { checkShape } from "@counterplay/documents";
import { createRng, shuffle } from "@counterplay/rng";

export function planTrial(input: TrialInput, others: readonly Trial[], now: number): Omit<Trial, "id"> {
  const {
    controllers,
    start,
    weeks,
    seed = randomInt(2 ** 31),
  } = checkShape({ name: "the trial", schema: trialSchema }, input);
  const end = addDays(start, 7 * weeks - 1);
  checkDay(end, "The trial's last day");
  const clash = others.find((other) => other.start <= end && start <= other.end);
  if (clash) throw new ConflictError(`Trial ${clash.id} runs from ${clash.start} to ${clash.end}. Start after it.`);
  const rng = createRng(seed).child("trial");
  const assignment = Array.from({ length: weeks / 2 }, () => shuffle(rng, [0, 1])).flat();
  const createdAt = new Date(now).toISOString();
  return { controllers, start, end, weeks, seed, assignment, createdAt };
}

/** What is left of a trial that is cancelled today: the pairs of weeks that have ended, if any have. */
export function cutShort(trial: Trial, today: number): Trial | undefined {
  const weeks = 2 * Math.floor((today - dayOf(trial.start)) / 14);
  if (weeks >= trial.weeks) return trial;
  if (weeks <= 0) return undefined;
  const end = addDays(trial.start, 7 * weeks - 1);
  return { ...trial, weeks, end, assignment: trial.assignment.slice(0, weeks), cancelled: true };
}

/** The controller whose week it is, if a trial covers that day. */
export function trialController(trials: readonly Trial[], day: number): string | undefined {
  const trial = trials.find(({ start, end }) => dayOf(start) <= day && day <= dayOf(end));
  return trial?.controllers[trial.assignment[Math.floor((day - dayOf(trial.start)) / 7)]];
}
