import type { Progress } from "@counterplay/tables";

/** Follows a step that takes the whole work from one share to another. */
export function between(onProgress: Progress | undefined, from: number, to: number): Progress {
  return (share) => onProgress?.(from + share * (to - from));
}
