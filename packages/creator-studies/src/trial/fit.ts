import { factorise, type RatingTable } from "@counterplay/datasets";
import { createRng } from "@counterplay/rng";
import { defineTask } from "@counterplay/runner";

/** Trains the relevance model on all ratings. */
export const fitTask = defineTask(
  "fit",
  ({ table, dimensions, seed }: { table: RatingTable; dimensions: number; seed: number }, onProgress) =>
    factorise(table, createRng(seed).child("fit"), { dimensions, onProgress }),
  import.meta.url,
);
