import {
  type Content,
  definitions,
  figure,
  formatPercent,
  grid,
  html,
  type Markup,
  reportPage,
  section,
  table,
} from "@counterplay/charts";
import { groups } from "d3-array";
import { auditCaveats } from "../findings/caveats.js";
import { conclusions } from "../findings/index.js";
import { presentResults } from "../findings/loss.js";
import { OBSTACLE_WORDS, variationName } from "../findings/sensitivity.js";
import { formatSpread, mainResult } from "../findings/who.js";
import { learns, payName, settingName } from "../format.js";
import { auditRows } from "../rows.js";
import type { Audit, AuditResult, Obstacle, Variation } from "../types.js";
import { settledLoss } from "../welfare-lost.js";
import { answer } from "./answer.js";
import { fifthsChart, gainChart, genreChart, incomeChart, lossChart, lossOverTime } from "./charts.js";
import { facts } from "./facts.js";
import { LIMITS } from "./limits.js";

/** The audit as one HTML page that needs no other file and runs no script. */
export function auditReport(audit: Audit): string {
  const found = conclusions(audit);
  const further = [...found.assumptions, ...found.more];
  return reportPage(`Recommender audit: ${audit.data.name}`, [
    html`<p class="lead">Simulated creators choose what to make, and each user is shown her K most relevant items. Creators have settled when none would earn more with another item.</p>`,
    auditCaveats(audit).map((caveat) => html`<p class="notice">${caveat}</p>`),
    answer(audit, found),
    further.length > 0 && section("Further findings", null, list(further)),
    audit.obstacle !== "nothing-relevant" && evidence(audit),
    section("Limits of the model", null, list(LIMITS)),
    section("Data, model and settings", null, [
      definitions(facts(audit)),
      audit.data.notes.map((note) => html`<p class="notice">${note}</p>`),
    ]),
  ]);
}

function list(sentences: readonly string[]): Markup {
  return html`<ul>${sentences.map((sentence) => html`<li>${sentence}</li>\n`)}</ul>`;
}

function evidence(audit: Audit): Content {
  const { results, settings, variations } = audit;
  const byLength = groups(results, ({ k }) => k).map(([, alike]) => alike);
  const learning = learns(settings);
  const rows = auditRows(audit);
  return [
    section(
      "Once creators have settled",
      "Each trial gives the creators new catalogues. Ways of paying are compared within a trial.",
      [
        grid([lossChart(audit), gainChart(audit, "settled")]),
        table(rows),
        html`<details><summary>What the columns mean</summary>${definitions(rows.terms)}</details>`,
      ],
    ),
    results[0].settled.fifths.length > 0 &&
      section(
        "Users",
        "Users are in fifths, by how well the best choice of items serves them. A mark is what that fifth loses against the best choice, and its line is the confidence interval.",
        grid(byLength.map((alike) => fifthsChart(alike, audit))),
      ),
    settings.creators > 1 &&
      section("Creators", "Every way of paying shares out the same budget.", [
        grid(byLength.map(incomeChart)),
        incomeTable(results),
      ]),
    variations.length > 0 &&
      section(
        "Other assumptions",
        `The loss under ${payName(settings.incentives[0])} over all list lengths, and the advice, with one assumption changed.`,
        variationTable(audit),
      ),
    section(
      learning ? "While creators learn" : "If creators pick at random",
      learning ? "Creators start at random and learn from their pay. Every way of paying has the same budget." : null,
      [grid(lossOverTime(audit)), learning && grid(gainChart(audit, "learning"))],
    ),
    section(
      "What settled creators make",
      "Shares over all trials, beside the shares in the best choice of items that was found.",
      results.map((result) => whatWasMade(result, result === mainResult(audit))),
    ),
  ];
}

function incomeTable(results: readonly AuditResult[]): Markup {
  const rows = results.map(({ k, incentive, settled: { incomes } }) => [
    String(k),
    incentive,
    formatPercent(incomes.topShare),
    ...[incomes.spread, incomes.widestSpread].map((spread) => (spread === null ? "n/a" : formatSpread(spread))),
    incomes.earningNothing.toFixed(1),
  ]);
  return table({
    header: ["K", "pay", "top share", "best ÷ worst income", "in the least even trial", "creators who earn nothing"],
    rows,
  });
}

function variationTable(audit: Audit): Markup {
  const { settings, variations } = audit;
  const row = (
    name: string,
    { trials, lost, advice, obstacle }: Omit<Variation, "creators" | "threshold">,
  ): string[] => [
    name,
    String(trials),
    lost === null || obstacle === "nothing-relevant" ? "n/a" : formatPercent(lost),
    advice
      ? `${payName(advice.incentive)}: +${formatPercent(advice.gain.mean)} over ${payName(advice.over)}`
      : `none: ${OBSTACLE_WORDS[obstacle as Obstacle]}`,
  ];
  const lost = settledLoss(presentResults(audit).flatMap(({ settled }) => settled.trials));
  const rows = [
    row("as audited", { ...audit, trials: settings.trials, lost }),
    ...variations.map((variation) => row(variationName(variation, settings), variation)),
  ];
  return table({ header: ["assumption", "trials", "lost", "advice"], rows });
}

function whatWasMade(result: AuditResult, open: boolean): Markup {
  const rows = result.mostMade.map(({ name, made, atOptimum }) => [
    name,
    formatPercent(made),
    formatPercent(atOptimum),
  ]);
  const items = figure("Most-made items", table({ header: ["item", "made", "at optimum"], rows }));
  const figures = grid([result.genres.length > 0 && genreChart(result), items]);
  return html`<details${open && " open"}><summary>${settingName(result)}</summary>${figures}</details>\n`;
}
