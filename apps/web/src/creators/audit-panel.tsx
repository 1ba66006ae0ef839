import { Fragment, type ReactNode, useState } from "react";
import { download } from "../shell/download.js";
import { CommandLine, DataTable, Problem, Progress, useJob } from "../shell/index.js";
import type { AuditRequest } from "./audit-job.js";
import { makeWorker } from "./make-worker.js";
import { flags } from "./setup.js";
import type { Jobs } from "./worker.js";

const stages = { training: "Learning what users like", playing: "Letting creators compete" };

/** An audit is slow, so it keeps the options that it started with until it is run again. */
export function AuditPanel({ source, options }: AuditRequest): ReactNode {
  const [asked, setAsked] = useState<AuditRequest | null>(null);
  const request = asked?.source === source ? asked : null;
  const { value, running, error } = useJob<Jobs, "audit">(makeWorker, "audit", request);
  const outcome = value && "report" in value ? value : undefined;
  const progress = value && "stage" in value ? value : undefined;
  const file = source === "sample" ? [] : [source.name];

  return (
    <>
      <section className="card audit" aria-label="Full audit">
        <h2>Full audit</h2>
        <p>
          Above, creators with 20 items each are still learning. The audit deals up to 500, and measures what users lose
          once creators have settled, so that none would earn more with another item. It compares three list lengths and
          three ways of paying, on one budget, over ten trials.
        </p>
        <div className="audit-actions">
          <button type="button" className="primary" onClick={() => setAsked(running ? null : { source, options })}>
            {running ? "Stop the audit" : "Run the full audit"}
          </button>
          {outcome && (
            <button type="button" onClick={() => download("report.html", outcome.report)}>
              Download the report
            </button>
          )}
        </div>
        {running && (
          <Progress label={progress ? stages[progress.stage] : "Reading the ratings"} value={progress?.fraction} />
        )}
        <Problem>{error}</Problem>
        {outcome && (
          <ul aria-label="Findings">
            {[...outcome.findings, ...outcome.notes].map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        )}
      </section>
      {outcome && request && (
        <>
          <DataTable
            caption={`Audit of ${request.options.creators} creators at beta ${request.options.beta}`}
            columns={outcome.header}
            rows={outcome.rows}
          />
          <details className="card">
            <summary>What the columns mean</summary>
            <dl>
              {outcome.terms.map(([term, meaning]) => (
                <Fragment key={term}>
                  <dt>{term}</dt>
                  <dd>{meaning}</dd>
                </Fragment>
              ))}
            </dl>
          </details>
          <CommandLine title="This audit on the command line" args={["audit", ...file, ...flags(request.options)]} />
        </>
      )}
    </>
  );
}
