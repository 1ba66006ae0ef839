import { randomUUID } from "node:crypto";
import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { checkReplaceable, placeOutput } from "../outputs/index.js";

const NAMES = ["results.csv", "report.html", "resolved-spec.json"] as const;
const CHUNK = 1 << 16;

type OutputName = (typeof NAMES)[number];

export function checkNothingLost(folder: string): void {
  for (const name of NAMES) checkReplaceable(join(folder, name));
}

/**
 * Lets `work` write drafts in `scratch`, and moves them to `folder` only once all are whole. Its result's notes gain a
 * line for each earlier file that was kept.
 */
export function saveTogether<Result extends { readonly notes: readonly string[] }>(
  folder: string,
  scratch: string,
  work: (write: (name: OutputName, text: string) => void) => Result,
): Result {
  const id = randomUUID();
  const draft = (name: string): string => join(scratch, `${id}-${name}`);
  const unwritten = Object.fromEntries(NAMES.map((name) => [name, ""]));
  function flush(name: OutputName): void {
    appendFileSync(draft(name), unwritten[name]);
    unwritten[name] = "";
  }
  try {
    const result = work((name, text) => {
      unwritten[name] += text;
      if (unwritten[name].length > CHUNK) flush(name);
    });
    NAMES.forEach(flush);
    checkNothingLost(folder);
    const kept = NAMES.flatMap((name) => placeOutput("sweep", join(folder, name), draft(name)) ?? []);
    return { ...result, notes: [...result.notes, ...kept] };
  } finally {
    for (const name of NAMES) rmSync(draft(name), { force: true });
  }
}
