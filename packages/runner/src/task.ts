/** Hears what share of a job is done, from 0 to 1. Cheap enough to call a few thousand times. */
export type Progress = (fraction: number) => void;

/** A pure function with a name, so that another thread can find it. */
export interface Task<Input, Output> {
  readonly name: string;
  /** The URL of a module that exports it. Without one, it runs on the calling thread. */
  readonly module?: string;
  run(input: Input, progress: Progress): Output | Promise<Output>;
}

/** Runs a task somewhere: on this thread, or on a pool of them. */
export type Runner = <Input, Output>(task: Task<Input, Output>, input: Input, onProgress?: Progress) => Promise<Output>;

/**
 * Names a piece of work, which may be async. Input and output must survive `structuredClone`, and the output must
 * depend on the input alone. Treat the input as read-only: jobs may share its typed arrays.
 * For worker threads to run it, export it and pass `import.meta.url` as `module`.
 */
export function defineTask<Input, Output>(
  name: string,
  run: (input: Input, progress: Progress) => Output | Promise<Output>,
  module?: string,
): Task<Input, Output> {
  return { name, module, run };
}

/** Runs each task at once, on the calling thread. */
export const runInline: Runner = async (task, input, onProgress = () => {}) => task.run(input, onProgress);
