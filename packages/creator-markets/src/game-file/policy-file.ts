import { inFile } from "@counterplay/checks";
import { checkShape, parseDocument } from "@counterplay/documents";
import * as z from "zod/mini";
import { checkPolicy, type Policy, parsePolicyName, policyName } from "../names/policies.js";

const expectations = {
  version: "1",
  current: "the name of today's way of paying, such as engagement",
  mix: "each incentive's share of the budget, such as { engagement: 0.6, marginal: 0.4 }",
  bonus: "a share of the users and a factor, such as { users: 0.2, factor: 1.5 }",
  formula: "the policy in words, as a list of sentences",
} as const;

const schema = z.strictObject({
  version: z.literal(1),
  current: z.string(),
  mix: z.record(z.string(), z.number()),
  bonus: z.optional(z.strictObject({ users: z.number(), factor: z.number() })),
  formula: z.optional(z.array(z.string())),
} satisfies Record<keyof typeof expectations, z.ZodMiniType>);

/** Whether a value that stands for an incentive is the path of a policy file. */
export function isPolicyPath(incentive: unknown): incentive is string {
  return typeof incentive === "string" && /\.(json|ya?ml)$/i.test(incentive);
}

/** Reads the text of a policy file, in JSON or YAML, and gives the policy's name, which is an incentive's. */
export async function parsePolicy(text: string, file?: string): Promise<string> {
  const policy = checkShape({ name: "a policy file", schema, expectations }, await parseDocument(text, file), file);
  return inFile(file, () => policyName(parsePolicyName(policyName(checkPolicy(policy)))));
}

export function policyFileText({ current, mix, bonus }: Policy, formula: readonly string[]): string {
  return `${JSON.stringify({ version: 1, current, mix, bonus, formula }, null, 2)}\n`;
}
