import { auditFindings } from "./findings/index.js";
import type { Audit, AuditResult } from "./types.js";

/** The audit for scripts: with its findings, without its bulky series. */
export interface AuditJson extends Omit<Audit, "results"> {
  readonly results: readonly Omit<AuditResult, "trajectory" | "genreGaps">[];
  readonly findings: readonly string[];
}

export function auditJson(audit: Audit): AuditJson {
  const results = audit.results.map(({ trajectory: _trajectory, genreGaps: _genreGaps, ...result }) => result);
  return { ...audit, results, findings: auditFindings(audit) };
}
