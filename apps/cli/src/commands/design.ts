import { parameters } from "@counterplay/creator-markets/parameters";
import type { DesignOptions, DesignProgress } from "@counterplay/pay-design";
import type { Command } from "commander";
import { readAuditSource, type SourceOptions, withSourceOptions } from "../audit-source.js";
import { type CommonOptions, decimalNumber, names, pick, withCommonOptions, withParameters } from "../options.js";
import { outputIn } from "../output-folder.js";
import { note, print, showProgress } from "../terminal/output.js";
import { facts, table } from "../terminal/table.js";
import { wrap } from "../terminal/text.js";
import { withThreads } from "../threads.js";

const [REPORT, POLICY] = ["report.html", "policy.json"];
const MARKET_OPTIONS = ["dimensions", "creators", "sampledUsers", "k", "beta", "noise", "trials"] as const;
const CHECK_OPTIONS = ["minRatings", "catalogueSize", "learningRate", "rounds"] as const;
const OWN_OPTIONS = [
  "current",
  "maxMoved",
  "incentives",
  "learner",
  "implicit",
  "threshold",
  "graded",
  "scale",
  "seed",
] as const;
const stages = {
  training: "Learning what users like",
  searching: "Trying policies",
  checking: "Checking on other users",
};

export function addDesign(program: Command): void {
  const command = program
    .command("design")
    .description("find the smallest change of pay that helps users, where creators can make anything")
    .argument("[ratings]", "a ratings file, or a MovieLens folder or zip (default: a synthetic sample)")
    .option("--current <incentive>", "today's way of paying (default: engagement)")
    .option("--max-moved <share>", "the most pay that may change hands on the day (default: 0.1)", decimalNumber)
    .option("--incentives <list>", "ways that may be mixed in (default: the built-in ones)", names)
    .option("--out <folder>", `where to write ${REPORT} and ${POLICY}`, "counterplay-out");
  withParameters(withSourceOptions(command).optionsGroup("The market:"), MARKET_OPTIONS, {
    trials: "10, or up to 25 with few users",
  })
    .optionsGroup("The checks with catalogues, and with trial and error:")
    .option("--threshold <rating>", "lowest relevant rating (default: 3/4 up the scale)", decimalNumber)
    .option("--graded", "grade relevance from 0 to 1, with no threshold")
    .option("--learner <name>", "local-search (the default), gradient or a plug-in's");
  withParameters(command, CHECK_OPTIONS, { minRatings: 10, rounds: parameters.rounds.contentDefault });
  withCommonOptions(command).action(runDesign);
}

type Options = CommonOptions & SourceOptions & DesignOptions & { readonly out: string };

async function runDesign(ratings: string | undefined, options: Options): Promise<void> {
  const study = await import("@counterplay/pay-design");
  const { readIncentive } = await import("@counterplay/creator-markets/node");
  const settings = pick({ ...options, current: await readIncentive(options.current) }, [
    ...MARKET_OPTIONS,
    ...CHECK_OPTIONS,
    ...OWN_OPTIONS,
  ]);
  study.checkDesignOptions(settings);
  const saveReport = await outputIn("design", options.out, REPORT);
  const savePolicy = await outputIn("design", options.out, POLICY);
  const source = await readAuditSource(ratings, options);
  const onProgress = ({ stage, fraction }: DesignProgress): void => showProgress(stages[stage], fraction);
  const result = await withThreads(options, (run) => study.design(source, settings, run, onProgress));

  const paths = [saveReport(study.designReport(result)), savePolicy(study.designPolicyFile(result))];
  for (const text of result.data.notes) note(text);
  const { header, rows } = study.designRows(result);
  const [findings, formula] = [study.designFindings(result), study.designFormula(result)];
  const { map: _, ...figures } = result;
  print(options, { ...figures, findings, formula }, () => [
    facts(study.designFacts(result)),
    table(header, rows),
    ...findings.map(wrap),
  ]);
  note(`Wrote ${paths.join(" and ")}`);
}
