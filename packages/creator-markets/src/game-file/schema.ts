import { noiseNames } from "@counterplay/topk-game";
import * as z from "zod/mini";

const position = z.int().check(z.minimum(0));
const amount = z.number().check(z.minimum(0));

const length = z.int().check(z.minimum(1));
const matrix = z.optional(z.union([z.string().check(z.minLength(1)), z.array(z.array(z.number()))]));

/** The same words describe each key in a JSON Schema. */
const expectations = {
  version: "1",
  k: "the list length, a whole number of 1 or more",
  beta: "the choice noise, a number of 0 or more",
  relevance: "a list of numbers for each item, or the path of a .npy or .csv matrix",
  tastes: "a list of numbers for each user, or the path of a .npy or .csv matrix",
  userWeights: "a list with one number of 0 or more for each user",
  payWeights: "a list with one number of 0 or more for each user",
  creators: "a count of 1 or more, or for each creator a list of item indices from 0",
  costs: "a list with one number of 0 or more for each item",
  leaveBelow: "the least that a creator stays for, a number of 0 or more",
  noise: noiseNames.join(" or "),
  incentive: "the name of an incentive, such as engagement, or the path of a policy file",
} as const;

const schema = z.strictObject({
  version: z.literal(1),
  k: z.union([length, z.array(length)]),
  beta: z.union([amount, z.array(amount)]),
  relevance: matrix,
  tastes: matrix,
  userWeights: z.optional(z.array(amount)),
  payWeights: z.optional(z.array(amount)),
  creators: z.union([z.int().check(z.minimum(1)), z.array(z.array(position))]),
  costs: z.optional(z.array(amount)),
  leaveBelow: z.optional(amount),
  noise: z.optional(z.enum(noiseNames)),
  incentive: z.optional(z.string()),
} satisfies Record<keyof typeof expectations, z.ZodMiniType>);

export const gameFile = { name: "a game file", schema, expectations };
