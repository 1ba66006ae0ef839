import { fitTask, ratingCounts } from "@counterplay/creator-studies/games";
import type { Runner } from "@counterplay/runner";
import { contentHash, encodeInput, type Model } from "./inputs.js";
import type { CellParameters } from "./job.js";
import { type Source, sourceName } from "./sources.js";

export function inputName(parameters: CellParameters): string {
  return sourceName(parameters) + (parameters.dimensions ? `, ${parameters.dimensions} dimensions` : "");
}

/** Turns a source into the bytes that jobs read, training a model if it is ratings. Synthetic populations need none. */
export async function pack(
  name: string,
  cell: CellParameters,
  { ratings, game, scenario }: Source,
  seed: number,
  run: Runner,
): Promise<{ name: string; hash: string; bytes: Uint8Array }[]> {
  let input: unknown = game ?? scenario;
  if (ratings) {
    const { users, items, values, scale, genres } = ratings;
    const training = { table: { users, items, values, scale }, dimensions: cell.dimensions as number, seed };
    input = { embeddings: await run(fitTask, training), scale, counts: ratingCounts(ratings), genres } satisfies Model;
  }
  if (!input) return [];
  const bytes = encodeInput(input);
  return [{ name, hash: await contentHash(bytes), bytes }];
}

export function notesOn({ ratings }: Source): string[] {
  if (!ratings) return [];
  return [...(ratings.synthetic ? ["The sample's ratings are synthetic."] : []), ...ratings.notes];
}
