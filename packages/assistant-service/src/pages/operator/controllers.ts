import { type Assistant, facilitySchema } from "@counterplay/assistant-core";
import type { Markup } from "@counterplay/charts";
import { quote } from "@counterplay/checks";
import { fieldError, textIn } from "./fields.js";
import { suggestions, type Values } from "./form.js";

export function controllerSuggestions(assistant: Assistant): Markup {
  return suggestions("controllers", assistant.controllers());
}

/** A controller's name, which may go on as in `expodamp:0.3/weekday`. */
export function controllerIn(assistant: Assistant, values: Values, name: string): string {
  const controller = textIn(values, name, facilitySchema.shape.controller);
  const [base] = controller.split(/[:/]/);
  const known = assistant.controllers();
  if (known.some((each) => each.toLowerCase() === base)) return controller;
  throw fieldError(name, `must be one of ${known.join(", ")}, not ${quote(values[name])}.`);
}
