import type { Progress, Runner, Task } from "./task.js";

const STEPS = 1e9;

/** Gives each of several equal jobs a listener of its own, and reports their mean. */
export function shareProgress(jobs: number, progress: Progress): (job: number) => Progress {
  const done = new Float64Array(jobs);
  let total = 0;
  progress(0);
  return (job) => (fraction) => {
    // Whole steps add up without rounding errors, so the last report is exactly 1.
    const steps = Math.round(fraction * STEPS);
    total += steps - done[job];
    done[job] = steps;
    progress(total / (jobs * STEPS));
  };
}

/** Runs a task on every input, and gives the outputs in the same order. */
export function runAll<Input, Output>(
  run: Runner,
  task: Task<Input, Output>,
  inputs: readonly Input[],
  onProgress?: Progress,
): Promise<Output[]> {
  const progressOf = onProgress && shareProgress(inputs.length, onProgress);
  return Promise.all(
    inputs.map(async (input, job) => {
      const output = await run(task, input, progressOf?.(job));
      progressOf?.(job)(1);
      return output;
    }),
  );
}
