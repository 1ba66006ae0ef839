import { runInThisContext } from "node:vm";

/**
 * Runs synchronous work so that the program's SIGINT listeners hear Ctrl-C at once. Left alone, Node would hold the
 * signal back until the work had ended.
 */
export function interruptible<Result>(work: () => Result): Result {
  if (process.listenerCount("SIGINT") === 0) return work();
  const slot = Symbol.for("counterplay.interruptible");
  Reflect.set(globalThis, slot, work);
  try {
    return runInThisContext(`globalThis[Symbol.for("${slot.description}")]()`, {
      breakOnSigint: true,
      displayErrors: false,
    });
  } catch (error) {
    if ((error as NodeJS.ErrnoException)?.code === "ERR_SCRIPT_EXECUTION_INTERRUPTED") process.emit("SIGINT", "SIGINT");
    throw error;
  } finally {
    Reflect.deleteProperty(globalThis, slot);
  }
}
