import { type AuditProgress, audit, auditFindings, auditReport, auditRows } from "@counterplay/creator-studies";
import { type Runner, runInline } from "@counterplay/runner";
import { readRatings } from "./files.js";

export interface AuditRequest {
  readonly source: "sample" | File;
  readonly options: {
    readonly creators: number;
    readonly beta: number;
    readonly learner: string;
    readonly seed: number;
  };
}

interface AuditOutcome extends ReturnType<typeof auditRows> {
  readonly notes: readonly string[];
  readonly findings: readonly string[];
  readonly report: string;
}

/** Runs the audit's tasks one at a time, so that progress shows and a stop is heard between them. */
export async function* auditInSteps({ source, options }: AuditRequest): AsyncGenerator<AuditProgress | AuditOutcome> {
  const waiting: (() => Promise<void>)[] = [];
  const run: Runner = (...job) =>
    new Promise((resolve, reject) => waiting.push(() => runInline(...job).then(resolve, reject)));
  let progress: AuditProgress = { stage: "training", fraction: 0 };
  const auditing = audit({ ratings: await readRatings(source) }, options, run, (latest) => {
    progress = latest;
  });
  const pause = (): Promise<undefined> => new Promise((resolve) => setTimeout(resolve));
  while (!(await Promise.race([auditing, pause()]))) {
    yield progress;
    await waiting.shift()?.();
  }
  const result = await auditing;
  yield {
    ...auditRows(result),
    notes: result.data.notes,
    findings: auditFindings(result),
    report: auditReport(result),
  };
}
