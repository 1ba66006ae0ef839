import type { ControllerFactory } from "../controller.js";

/** The same controller, kept from revising its forecast during the day. It shows what revising is worth. */
export function morningOnly<State>(factory: ControllerFactory<State>): ControllerFactory<State> {
  return (series, saved) => {
    const inner = factory(series, saved);
    return {
      forecast: (signal, context) =>
        inner.forecast(signal, context?.readings ? { ...context, readings: undefined } : context),
      update: (...given) => inner.update(...given),
      save: () => inner.save(),
      describe: inner.describe?.bind(inner),
    };
  };
}
