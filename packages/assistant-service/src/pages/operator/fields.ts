import { LIMITS } from "@counterplay/assistant-core";
import { InputError, mention, phrase, quote } from "@counterplay/checks";
import { z } from "zod";
import type { Values } from "./form.js";
import { countText } from "./wording.js";

export const COUNT = z
  .number()
  .min(0)
  .max(LIMITS.value)
  .describe(`a number from 0 to ${countText(LIMITS.value)}`);

/** An error that a form shows at that field, after the field's label. */
export function fieldError(name: string, predicate: string): InputError {
  return new InputError(phrase`${mention(name)} ${predicate}`);
}

/** A field's text, as the schema takes it. An empty field is left out. */
export function textIn<Value>(values: Values, name: string, schema: z.ZodType<Value>, wanted?: string): Value {
  return checked(name, values[name], values[name] || undefined, schema, wanted);
}

export function numberIn<Value>(values: Values, name: string, schema: z.ZodType<Value>): Value {
  return checked(name, values[name], values[name] ? Number(values[name]) : undefined, schema);
}

/** Puts any bad input of this kind that `work` finds down to one field. */
export function atField<Result>(name: string, work: () => Result, kind = InputError): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof kind ? new InputError(error.problem, { ...error.toData(), option: name }) : error;
  }
}

function checked<Value>(
  name: string,
  typed: string | undefined,
  value: unknown,
  schema: z.ZodType<Value>,
  wanted = schema.description,
): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw fieldError(name, typed ? `must be ${wanted}, not ${quote(typed)}.` : `is empty. Give ${wanted}.`);
}
