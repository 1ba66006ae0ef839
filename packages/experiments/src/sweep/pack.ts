import { learnModel } from "@counterplay/creator-studies/games";
import type { Runner } from "@counterplay/runner";
import { contentHash, encodeInput, type ModelInput } from "./inputs.js";
import type { CellParameters } from "./job.js";
import { type Source, sourceName } from "./sources.js";

export function inputName(parameters: CellParameters): string {
  return sourceName(parameters) + (parameters.dimensions ? `, ${parameters.dimensions} dimensions` : "");
}

/** Turns a source into the bytes that jobs read, training a model if it is ratings. Synthetic populations need none. */
export async function pack(
  name: string,
  cell: CellParameters,
  { data, platform, game, scenario }: Source,
  seed: number,
  run: Runner,
): Promise<{ name: string; hash: string; bytes: Uint8Array }[]> {
  let input: unknown = game ?? scenario;
  if (data && platform) {
    const model = await learnModel(data, platform, { dimensions: cell.dimensions as number, seed }, run);
    input = { model, genres: "ratings" in data ? data.ratings.genres : undefined } satisfies ModelInput;
  }
  if (!input) return [];
  const bytes = encodeInput(input);
  return [{ name, hash: await contentHash(bytes), bytes }];
}

export function notesOn({ data }: Source): string[] {
  if (!data || !("ratings" in data)) return [];
  const { ratings } = data;
  return [...(ratings.synthetic ? ["The sample's ratings are synthetic."] : []), ...ratings.notes];
}
