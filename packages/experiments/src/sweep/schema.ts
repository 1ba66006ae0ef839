import { type Parameter, type ParameterName, parameters } from "@counterplay/creator-markets/parameters";
import type { Shape } from "@counterplay/documents";
import * as z from "zod/mini";
import { measureNames } from "./spec.js";

/** What completes "KEY must be …", and the validator. The same words describe the key in the JSON Schema. */
type Field = readonly [expectation: string, schema: z.ZodMiniType];

const text = z.string().check(z.minLength(1));
const oneOrMore = (value: z.ZodMiniType): z.ZodMiniType => z.union([value, z.array(value).check(z.minLength(1))]);
const axis = (expectation: string, value: z.ZodMiniType): Field => [expectation, z.optional(oneOrMore(value))];

function axisOf({ kind, help, min = 1, max, choices = [] }: Parameter): Field {
  if (kind === "name") return axis(help, text);
  if (kind === "choice") return axis(choices.join(" or "), z.enum(choices));
  const limits =
    max === undefined ? `of ${min} or more` : `from ${min} to ${max > 1e9 ? max : max.toLocaleString("en")}`;
  const value = (kind === "count" ? z.int() : z.number()).check(z.minimum(min), ...(max ? [z.maximum(max)] : []));
  return axis(`${help}, a ${kind === "count" ? "whole " : ""}number ${limits}`, value);
}

/** Always a list of lists, since a single list would be taken for an axis. */
function lists(each: string): Field {
  const expectation = `a list of lists, each with a number of 0 or more for each ${each}`;
  return [expectation, z.optional(z.array(z.array(z.number().check(z.minimum(0)))).check(z.minLength(1)))];
}

function shapeOf(
  name: string,
  fields: Record<string, Field>,
  object = z.strictObject,
): Shape & { schema: z.ZodMiniObject } {
  const side = <Index extends 0 | 1>(index: Index): Record<string, Field[Index]> =>
    Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, field[index]]));
  return { name, expectations: side(0), schema: object(side(1)) };
}

const measures: Field = [
  `a list of one or more of ${measureNames.join(", ")}`,
  z.optional(z.array(z.enum(measureNames)).check(z.minLength(1))),
];
const column = axis("the name of a column, or its position from 1", z.union([text, z.int()]));
const swept = (Object.keys(parameters) as ParameterName[]).filter((name) => name !== "trials" && name !== "folds");

export const creatorGrid = shapeOf("a grid without a scenario", {
  population: axis("clusters, trend or sample", z.enum(["clusters", "trend", "sample"])),
  ratings: axis("the path of a ratings file, folder or zip", text),
  dataset: axis("the name of a data set, such as ml-1m", text),
  implicit: axis("true or false", z.boolean()),
  itemFile: axis("the path of a file of items", text),
  creatorColumn: column,
  userColumn: column,
  itemColumn: column,
  ratingColumn: column,
  separator: axis("what is between fields, or tab or space", text),
  decimal: axis("the decimal mark, a point or a comma", z.enum([".", ","])),
  sheet: axis("the name of a workbook's sheet", text),
  userVectors: axis("the path of a matrix with a row for each user", text),
  itemVectors: axis("the path of a matrix with a row for each item", text),
  game: axis("the path of a game file or .nfg", text),
  threshold: axis("the lowest relevant rating, or graded", z.union([z.number(), z.literal("graded")])),
  ...Object.fromEntries(swept.map((name) => [name, axisOf(parameters[name])])),
  newContent: axis("true or false", z.boolean()),
  payWeights: lists("user"),
  costs: lists("item"),
  measures,
});

/** Any other key is a parameter of the scenario, which checks it. */
export const assistantGrid = shapeOf(
  "a grid",
  {
    scenario: ["the name of a scenario, or the path of a scenario file", oneOrMore(text)],
    controller: axis("the name of a controller, such as auto", text),
    alpha: axis("expodamp's step, a number", z.number()),
    byWeekday: axis("true or false", z.boolean()),
    days: axisOf({ kind: "count", help: "the number of scored days", max: 100_000 }),
  },
  z.looseObject,
);

/** A spec whose grids are of the given form. */
export function specShape(grid: z.ZodMiniType = z.looseObject({})): ReturnType<typeof shapeOf> {
  return shapeOf("a sweep spec", {
    $schema: ["the path of a JSON Schema, for editors", z.optional(z.string())],
    version: ["1", z.literal(1)],
    title: ["the report's heading, as text", z.optional(z.string())],
    seed: ["a whole number", z.optional(z.int())],
    trials: ["a whole number of 1 or more", z.optional(z.int().check(z.minimum(1)))],
    measures,
    grid: ["a set of parameters with their values, or a list of such sets", oneOrMore(grid)],
    skip: axis('a rule such as "k > creators", or a list of rules', text),
  });
}
