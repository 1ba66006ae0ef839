import { basename } from "node:path";
import { InputError, isInputError, mention, phrase } from "@counterplay/checks";
import type { AuditSource } from "@counterplay/creator-studies";
import type { RatingsOptions } from "@counterplay/datasets";
import type { Command } from "commander";
import { minAndMax, pick, withTableOptions } from "./options.js";
import { note, showProgress } from "./terminal/output.js";

export interface SourceOptions extends RatingsOptions<string> {
  readonly dataset?: string;
  readonly users?: string;
  readonly items?: string;
}

const COLUMN_OPTIONS = ["userColumn", "itemColumn", "ratingColumn"] as const;
const GROUP_OPTIONS = ["itemFile", "creatorColumn", "userFile", "segmentColumn"] as const;

export function withSourceOptions(command: Command): Command {
  command
    .optionsGroup("In place of a ratings file:")
    .option("--dataset <name>", "download once and use ml-1m or ml-100k")
    .option("--users <matrix>", "your model's user vectors, .npy or .csv")
    .option("--items <matrix>", "your model's item vectors, .npy or .csv");
  return withTableOptions(command)
    .option("--user-column <column>", "by name, or by position from 1")
    .option("--item-column <column>", "by name, or by position from 1")
    .option("--rating-column <column>", "the ratings or counts, by name, or by position from 1")
    .option("--scale <min,max>", "the lowest and highest possible rating", minAndMax)
    .option("--implicit", "the data are plays, clicks or purchases (default: worked out from the file)")
    .option("--no-implicit", "the data are ratings")
    .optionsGroup("Your creators and segments:")
    .option("--item-file <file>", "a table of items, with their titles, genres or creators")
    .option("--creator-column <column>", "who made each item, in the item file or the log")
    .option("--user-file <file>", "a table of users, with their segments")
    .option("--segment-column <column>", "each user's segment, in the user file or the log");
}

export async function readAuditSource(path: string | undefined, options: SourceOptions): Promise<AuditSource> {
  const { dataset, users, items } = options;
  const table = pick(options, ["separator", "decimal", "sheet"]);
  const reading = { ...table, ...pick(options, [...COLUMN_OPTIONS, ...GROUP_OPTIONS, "scale", "implicit"]) };
  if ([path, dataset, users ?? items].filter((given) => given !== undefined).length > 1) {
    throw new InputError("Give only one source: a ratings file, --dataset, or --users with --items.");
  }
  const { downloadDataset, readMatrix, readRatings } = await import("@counterplay/datasets/node");
  const read = async (file: string): Promise<AuditSource> => {
    const onProgress = (fraction: number): void => showProgress(`Reading ${basename(file)}`, fraction);
    return { ratings: await readRatings(file, reading, onProgress).catch(nameGameCommands) };
  };
  if (path !== undefined) return read(path);
  if (COLUMN_OPTIONS.some((option) => options[option] !== undefined)) {
    throw new InputError("The column options are for a ratings file. Give one, or leave them out.");
  }
  if (dataset !== undefined) {
    note(`Fetching ${dataset}, unless it is cached.`);
    return read(await downloadDataset(dataset));
  }
  const needsIds = GROUP_OPTIONS.find((option) => options[option] !== undefined);
  if (needsIds) {
    throw new InputError(phrase`${mention(needsIds)} needs the ids of a ratings file. Give one, or leave it out.`);
  }
  if (users !== undefined && items !== undefined) {
    const embeddings = { users: await readMatrix(users, table), items: await readMatrix(items, table) };
    return { embeddings, name: `${basename(users)} and ${basename(items)}` };
  }
  if ((users ?? items) !== undefined) throw new InputError("--users and --items go together. Give both matrices.");

  note("No ratings were given, so this uses the built-in sample, which is synthetic.");
  const { sampleRatings } = await import("@counterplay/datasets");
  return { ratings: sampleRatings() };
}

function nameGameCommands(error: unknown): never {
  if (!isInputError(error) || error.code !== "game-file") throw error;
  const remedy = "Give it to counterplay simulate, evaluate, optimum or poa.";
  throw new InputError(phrase`${error.problem} ${remedy}`, error);
}
