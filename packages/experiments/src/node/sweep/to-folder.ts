import { createHash, randomUUID } from "node:crypto";
import { join } from "node:path";
import { pluginHash } from "@counterplay/runner/node";
import { execute } from "../../sweep/execute.js";
import { sweepReport } from "../../sweep/report.js";
import { writeResults } from "../../sweep/results.js";
import type { SweepSpec } from "../../sweep/spec.js";
import { type SweepOptions, startSweep } from "../../sweep/start.js";
import type { SweepSummary } from "../../sweep/summary.js";
import { fileSources } from "./files.js";
import { openJournal } from "./journal.js";
import { checkNothingLost, saveTogether } from "./outputs.js";
import { packageVersions } from "./versions.js";

export async function runInFolder(spec: SweepSpec, folder: string, options: SweepOptions): Promise<SweepSummary> {
  checkNothingLost(folder);
  const { plan, executor, catalogue } = await startSweep(spec, { sources: fileSources(), ...options });
  const resolved = { spec: plan.spec, inputs: plan.hashes, plugins: pluginHash(), versions: packageVersions() };
  // Saved jobs are filed under everything that they depend on, so stale ones are never found. Code in memory has no hash.
  const identity = {
    ...resolved,
    spec: { ...plan.spec, title: undefined, $schema: undefined },
    code: catalogue && randomUUID(),
  };
  const fingerprint = createHash("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 32);
  const saved = join(folder, ".sweep", fingerprint);
  const journal = await openJournal(saved, plan.numbers);
  const reused = journal.done;
  try {
    await execute(plan, executor, {
      done: reused,
      has: journal.has,
      record(finished) {
        journal.record(finished);
        options.onProgress?.(journal.done / plan.jobCount);
      },
    });
    return saveTogether(folder, saved, (write) => {
      const summary = { ...writeResults(plan, journal, (line) => write("results.csv", line)), reused };
      write("report.html", sweepReport(plan.spec, summary));
      const spec = { ...plan.spec, grid: plan.resolvedGrids };
      write("resolved-spec.json", `${JSON.stringify({ fingerprint, ...resolved, spec }, null, 2)}\n`);
      return summary;
    });
  } finally {
    journal.close();
  }
}
