import { factorise, heldOutError, type RatingTable } from "@counterplay/datasets";
import { createRng } from "@counterplay/rng";
import { defineTask } from "../tasks/index.js";
import { usersByFifths } from "./fifths.js";
import { FOLDS_IN_ONE_SPLIT } from "./settings.js";
import { playTrial } from "./trial.js";
import type { AuditSettings } from "./types.js";
import { settleTrial } from "./variations.js";

interface Training {
  readonly table: RatingTable;
  readonly settings: AuditSettings;
}

export const fitTask = defineTask("audit/fit", ({ table, settings }: Training, onProgress) =>
  factorise(table, createRng(settings.seed).child("fit"), { dimensions: settings.dimensions, onProgress }),
);

export const scoreTask = defineTask("audit/score", (input: Training & { readonly fold: number }, onProgress) => {
  const { seed, dimensions, folds } = input.settings;
  const options = { dimensions, folds: folds ?? FOLDS_IN_ONE_SPLIT, fold: input.fold, onProgress };
  return heldOutError(input.table, createRng(seed).child("score"), options);
});

export const trialTask = defineTask("audit/trial", playTrial);
export const settleTask = defineTask("audit/settle", settleTrial);
export const fifthsTask = defineTask("audit/fifths", usersByFifths);

export const auditTasks = [fitTask, scoreTask, trialTask, settleTask, fifthsTask];
