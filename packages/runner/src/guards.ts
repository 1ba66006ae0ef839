import { checkNumber, InputError, quote } from "@counterplay/checks";
import type { Kind } from "./catalogue.js";

/** Whose code is running, for messages. */
interface Origin {
  /** Such as "the learner mine". */
  readonly subject: string;
  readonly file: string;
}

type Work = (...inputs: unknown[]) => unknown;
type Made = Record<string, unknown>;

/** For each kind of extension, a stand-in that names the plug-in when it throws or breaks the contract. */
export const guards: Record<Kind, (part: never, origin: Origin) => unknown> = {
  learners: (factory: Work, origin) => guardFactory(factory, origin, ["act", "update"], ["strategy"]),
  contentLearners: (factory: Work, origin) => guardFactory(factory, origin, ["step"], []),
  controllers: (factory: Work, origin) => guardFactory(factory, origin, ["forecast", "update", "save"], ["describe"]),
  incentives: guardIncentive,
};

function guardFactory(factory: Work, origin: Origin, required: string[], optional: string[]): Work {
  const start = guard(origin, "to start", factory);
  const guarded: Work = (...inputs) => {
    const made = start(...inputs) as Made;
    const has = (method: string): boolean => typeof made?.[method] === "function";
    const missing = required.find((method) => !has(method));
    if (missing) {
      const problem = `${origin.subject} has no method ${missing}. Return an object with ${required.join(" and ")}.`;
      throw new InputError(problem, { file: origin.file });
    }
    const methods = [...required, ...optional.filter(has)].map((method) => [
      method,
      guard(origin, `in ${method}()`, (made[method] as Work).bind(made)),
    ]);
    return { feedback: made.feedback, ...Object.fromEntries(methods) };
  };
  // Keeps what the factory declares, such as the options that it takes.
  return Object.assign(guarded, factory);
}

function guardIncentive(incentive: { pay: Work; payRange?: Made }, origin: Origin): unknown {
  const { payRange } = incentive;
  const checkRange = guard(origin, "its check", () =>
    checkNumber("payRange.max", payRange?.max, { min: checkNumber("payRange.min", payRange?.min) }),
  );
  if (payRange) checkRange();
  const pay = guard(origin, "in pay()", (list, amounts) => {
    const result = incentive.pay(list, amounts);
    // Left alone, this slip would pay everyone nothing.
    if (isPay(result) && !isPay(amounts)) throw new Error("it returned the pay. Write it into the second argument.");
    return result;
  });
  return { pay, payRange };
}

function isPay(value: unknown): boolean {
  return (Array.isArray(value) || value instanceof Float64Array) && value.some(Boolean);
}

function guard({ subject, file }: Origin, when: string, work: Work): Work {
  return (...inputs) => {
    try {
      const result = work(...inputs);
      if (!(result instanceof Promise)) return result;
      result.catch(() => {});
      throw new Error("it is async, but nothing waits for it. Remove async.");
    } catch (error) {
      throw new InputError(`${subject} failed ${when}: ${messageOf(error)}`, { file });
    }
  };
}

export function messageOf(error: unknown): string {
  return (error as Error | null)?.message ?? quote(error);
}
