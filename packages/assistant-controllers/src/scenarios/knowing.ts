import type { Controller } from "@counterplay/forecasters";

/** An oracle that reads today's forecast from the model, and so has nothing to learn. */
export function knowing(today: () => readonly number[]): Controller<null> {
  return { forecast: () => ({ values: today() }), update: () => undefined, save: () => null };
}
