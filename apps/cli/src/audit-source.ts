import { basename } from "node:path";
import { InputError } from "@counterplay/checks";
import type { AuditSource } from "@counterplay/creator-studies";
import type { RatingsOptions } from "@counterplay/datasets";
import type { Command } from "commander";
import { minAndMax, withTableOptions } from "./options.js";
import { note } from "./terminal/output.js";

export interface SourceOptions extends RatingsOptions {
  readonly dataset?: string;
  readonly users?: string;
  readonly items?: string;
}

export function withSourceOptions(command: Command): Command {
  command
    .optionsGroup("In place of a ratings file:")
    .option("--dataset <name>", "download once and use ml-1m or ml-100k")
    .option("--users <matrix>", "your model's user vectors, .npy or .csv")
    .option("--items <matrix>", "your model's item vectors, .npy or .csv");
  return withTableOptions(command)
    .option("--user-column <column>", "by name, or by position from 1")
    .option("--item-column <column>", "by name, or by position from 1")
    .option("--rating-column <column>", "by name, or by position from 1")
    .option("--scale <min,max>", "the lowest and highest possible rating", minAndMax);
}

export async function readAuditSource(path: string | undefined, options: SourceOptions): Promise<AuditSource> {
  const { dataset, users, items, separator, decimal, userColumn, itemColumn, ratingColumn, scale } = options;
  const table = { separator, decimal };
  const reading = { ...table, userColumn, itemColumn, ratingColumn, scale };
  if ([path, dataset, users ?? items].filter((given) => given !== undefined).length > 1) {
    throw new InputError("Give only one source: a ratings file, --dataset, or --users with --items.");
  }
  const { downloadDataset, readMatrix, readRatings } = await import("@counterplay/datasets/node");
  if (path !== undefined) return { ratings: await readRatings(path, reading) };
  if ((userColumn ?? itemColumn ?? ratingColumn) !== undefined) {
    throw new InputError("The column options are for a ratings file. Give one, or leave them out.");
  }
  if (dataset !== undefined) {
    note(`Fetching ${dataset}, unless it is cached.`);
    return { ratings: await readRatings(await downloadDataset(dataset), reading) };
  }
  if (users !== undefined && items !== undefined) {
    const embeddings = { users: await readMatrix(users, table), items: await readMatrix(items, table) };
    return { embeddings, name: `${basename(users)} and ${basename(items)}` };
  }
  if ((users ?? items) !== undefined) throw new InputError("--users and --items go together. Give both matrices.");

  note("No ratings were given, so this audits the built-in sample, which is synthetic.");
  const { sampleRatings } = await import("@counterplay/datasets");
  return { ratings: sampleRatings() };
}
