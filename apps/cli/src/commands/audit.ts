import type { AuditOptions, AuditProgress } from "@counterplay/creator-studies";
import type { Command } from "commander";
import { readAuditSource, type SourceOptions, withSourceOptions } from "../audit-source.js";
import {
  type CommonOptions,
  decimalNumber,
  LEARNER_OPTIONS,
  names,
  pick,
  wholeNumbers,
  withCommonOptions,
  withParameters,
} from "../options.js";
import { outputIn } from "../output-folder.js";
import { note, print, showProgress } from "../terminal/output.js";
import { facts, table } from "../terminal/table.js";
import { wrap } from "../terminal/text.js";
import { withThreads } from "../threads.js";

const REPORT = "report.html";
const MODEL_OPTIONS = ["dimensions", "folds", "minRatings"] as const;
const PLAY_OPTIONS = [
  "creators",
  "catalogueSize",
  "sampledUsers",
  "beta",
  "noise",
  "rounds",
  "trials",
  ...LEARNER_OPTIONS,
] as const;
const OWN_OPTIONS = [
  "implicit",
  "threshold",
  "graded",
  "scale",
  "k",
  "incentives",
  "sensitivity",
  "newContent",
  "seed",
] as const;
const stages = { training: "Learning what users like", playing: "Letting creators compete" };

export function addAudit(program: Command): void {
  const command = program
    .command("audit")
    .description("measure how much user welfare is lost when creators compete for a recommender")
    .argument("[ratings]", "a ratings file, or a MovieLens folder or zip (default: a synthetic sample)")
    .option("--out <folder>", `where to write ${REPORT}`, "counterplay-out");
  withSourceOptions(command)
    .optionsGroup("The relevance model:")
    .option("--threshold <rating>", "lowest relevant rating (default: 3/4 up the scale)", decimalNumber)
    .option("--graded", "grade relevance from 0 to 1, with no threshold");
  withParameters(command, MODEL_OPTIONS, { folds: "one split", minRatings: 10 })
    .optionsGroup("The competition:")
    .option("--k <list>", "list lengths to compare (default: 1,3,5)", wholeNumbers)
    .option(
      "--incentives <list>",
      "ways to pay, today's first (default: engagement,exposure,backward and, if graded, marginal)",
      names,
    );
  withParameters(command, PLAY_OPTIONS)
    .option("--no-sensitivity", "skip the repeats with other thresholds and numbers of creators")
    .option("--no-new-content", "skip the creators who can make anything");
  withCommonOptions(command).action(runAudit);
}

type Options = CommonOptions & SourceOptions & AuditOptions & { readonly out: string };

async function runAudit(ratings: string | undefined, options: Options): Promise<void> {
  const { audit, auditFacts, auditFindings, auditJson, auditReport, auditRows, checkAuditOptions, segmentRows } =
    await import("@counterplay/creator-studies");
  const { readIncentive } = await import("@counterplay/creator-markets/node");
  const incentives = options.incentives && (await Promise.all(options.incentives.map((name) => readIncentive(name))));
  const settings = pick({ ...options, incentives }, [...MODEL_OPTIONS, ...PLAY_OPTIONS, ...OWN_OPTIONS]);
  checkAuditOptions(settings);
  const save = await outputIn("audit", options.out, REPORT);
  const source = await readAuditSource(ratings, options);
  const onProgress = ({ stage, fraction }: AuditProgress): void => showProgress(stages[stage], fraction);
  const result = await withThreads(options, (run) => audit(source, settings, run, onProgress));

  const path = save(auditReport(result));
  for (const text of result.data.notes) note(text);
  const { header, rows } = auditRows(result);
  const segments = result.data.segments ? [segmentRows(result)] : [];
  print(options, auditJson(result), () => [
    facts(auditFacts(result)),
    table(header, rows),
    ...segments.flatMap((each) => [wrap(each.caption), table(each.header, each.rows)]),
    ...auditFindings(result).map(wrap),
  ]);
  note(`Wrote ${path}`);
}
