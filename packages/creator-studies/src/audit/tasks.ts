import { heldOutError, type RatingTable } from "@counterplay/datasets";
import { createRng } from "@counterplay/rng";
import { defineTask } from "@counterplay/runner";
import { settleNewContent } from "./new-content.js";
import { playTrial } from "./outcomes.js";
import { FOLDS_IN_ONE_SPLIT } from "./settings.js";
import type { AuditSettings } from "./types.js";
import { scoreGroups } from "./user-groups.js";
import { settleTrial } from "./variations.js";

export const scoreTask = defineTask(
  "audit/score",
  ({ table, settings, fold }: { table: RatingTable; settings: AuditSettings; fold: number }, onProgress) => {
    const { seed, dimensions, folds } = settings;
    const options = { dimensions, folds: folds ?? FOLDS_IN_ONE_SPLIT, fold, onProgress };
    return heldOutError(table, createRng(seed).child("score"), options);
  },
  import.meta.url,
);

export const trialTask = defineTask("audit/trial", playTrial, import.meta.url);
export const settleTask = defineTask("audit/settle", settleTrial, import.meta.url);
export const contentTask = defineTask("audit/content", settleNewContent, import.meta.url);
export const groupsTask = defineTask("audit/groups", scoreGroups, import.meta.url);
