import type { Audit, AuditOptions, AuditProgress } from "@counterplay/experiments";
import type { Command } from "commander";
import { readAuditSource, type SourceOptions, withSourceOptions } from "../audit-source.js";
import {
  type CommonOptions,
  count,
  decimalNumber,
  names,
  wholeNumbers,
  withCommonOptions,
  withLearner,
} from "../options.js";
import { outputIn } from "../output-folder.js";
import { note, print, showProgress } from "../terminal/output.js";
import { facts, table } from "../terminal/table.js";
import { wrap } from "../terminal/text.js";
import { withThreads } from "../threads.js";

const REPORT = "report.html";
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
    .option("--graded", "grade relevance from 0 to 1, with no threshold")
    .option("--dimensions <n>", "size of the trained vectors (default: 32)", count)
    .option("--folds <n>", "cross-validate the model (default: one split)", count)
    .optionsGroup("The competition:")
    .option("--creators <n>", "competing creators (default: 10)", count)
    .option("--catalogue-size <n>", "items open to each creator (default: 500)", count)
    .option("--min-ratings <n>", "fewest ratings of an item in a catalogue (default: 10)", count)
    .option("--k <list>", "list lengths to compare (default: 1,3,5)", wholeNumbers)
    .option(
      "--incentives <list>",
      "ways to pay, today's first (default: engagement,exposure,backward and, if graded, marginal)",
      names,
    )
    .option("--beta <x>", "noise in users' choices (default: 0.1)", decimalNumber)
    .option("--noise <name>", "its kind: gumbel or gaussian (default: gumbel)")
    .option("--rounds <n>", "rounds of learning in a trial (default: 1000)", count)
    .option("--trials <n>", "times to draw catalogues and play (default: 10)", count)
    .option("--no-sensitivity", "skip the repeats with other thresholds and numbers of creators");
  withCommonOptions(withLearner(command)).action(runAudit);
}

type Options = CommonOptions & SourceOptions & AuditOptions & { readonly out: string };

async function runAudit(ratings: string | undefined, options: Options): Promise<void> {
  const { audit, auditFindings, auditJson, auditReport, auditRows, checkAuditOptions } = await import(
    "@counterplay/experiments"
  );
  checkAuditOptions(options);
  const save = await outputIn("audit", options.out, REPORT);
  const source = await readAuditSource(ratings, options);
  const onProgress = ({ stage, fraction }: AuditProgress): void => showProgress(stages[stage], fraction);
  const result = await withThreads(options, (run) => audit(source, options, run, onProgress));

  const path = save(auditReport(result));
  for (const text of result.data.notes) note(text);
  const { header, rows } = auditRows(result);
  print(options, auditJson(result), () => [overview(result), table(header, rows), ...auditFindings(result).map(wrap)]);
  note(`Wrote ${path}`);
}

function overview({ data, model, settings }: Audit): string {
  const counted = (amount: number | null, noun: string): string[] =>
    amount === null ? [] : [`${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`];
  const { creators, catalogueSize, minRatings, trials, rounds, learner, seed } = settings;
  const sizes = [...counted(data.users, "user"), ...counted(data.items, "item"), ...counted(data.ratings, "rating")];
  const pool = minRatings === null ? "" : ` with at least ${counted(minRatings, "rating")}`;
  return facts({
    data: `${data.name}: ${sizes.join(", ")}`,
    model: model.rmse !== null && `held-out RMSE ${model.rmse.toFixed(3)}`,
    relevance: settings.threshold === null ? "graded" : `a predicted rating of ${settings.threshold} or more`,
    creators: `${creators.toLocaleString("en")}, with a catalogue of ${catalogueSize.toLocaleString("en")} from the ${counted(data.knownItems, "item")}${pool}`,
    play: `${counted(trials, "trial")}: until settled, and ${counted(rounds, "round")} of ${learner}; seed ${seed}`,
  });
}
