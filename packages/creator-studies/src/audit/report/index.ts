import { type Content, definitions, grid, html, list, plural, reportPage, section, table } from "@counterplay/charts";
import { groups } from "d3-array";
import { auditCaveats } from "../findings/caveats.js";
import { conclusions } from "../findings/index.js";
import { mainResult } from "../findings/loss.js";
import { learns, payName, shortName } from "../format.js";
import { auditRows } from "../rows.js";
import type { Audit } from "../types.js";
import { answer } from "./answer.js";
import { contentLossChart, fifthsChart, gainChart, incomeChart, lossChart, lossOverTime } from "./charts.js";
import { facts } from "./facts.js";
import { limitsOf } from "./limits.js";
import { incomeTable, moveTable, segmentTable, variationTable, whatWasMade } from "./tables.js";

/** The audit as one HTML page that needs no other file and runs no script. */
export function auditReport(audit: Audit): string {
  const found = conclusions(audit);
  const further = [...found.assumptions, ...found.more];
  return reportPage(`Recommender audit: ${audit.data.name}`, [
    html`<p class="lead">Simulated creators choose what to make, and each user is shown her K most relevant items. Creators have settled when none would earn more with another item.</p>`,
    auditCaveats(audit).map((caveat) => html`<p class="notice">${caveat}</p>`),
    answer(audit, found),
    further.length > 0 && section("Further findings", null, list(further)),
    audit.obstacle !== "nothing-relevant" && evidence(withShortNames(audit)),
    section("Limits of the model", null, list(limitsOf(audit))),
    section("Data, model and settings", null, [
      definitions(facts(audit)),
      audit.data.notes.map((note) => html`<p class="notice">${note}</p>`),
    ]),
  ]);
}

/** Legends and tables have no room for a mix's whole name. */
function withShortNames(audit: Audit): Audit {
  const results = audit.results.map((result) => ({
    ...result,
    incentive: shortName(result.incentive, audit.settings),
  }));
  return {
    ...audit,
    results,
    settings: { ...audit.settings, incentives: [...new Set(results.map(({ incentive }) => incentive))] },
  };
}

function evidence(audit: Audit): Content {
  const { results, settings, variations } = audit;
  const byLength = groups(results, ({ k }) => k).map(([, alike]) => alike);
  const learning = learns(settings);
  const rows = auditRows(audit);
  return [
    section(
      "Once creators have settled",
      "Ways of paying are compared within each trial, on the same users and catalogues.",
      [
        grid([lossChart(audit), gainChart(audit, "settled")]),
        table(rows),
        html`<details><summary>What the columns mean</summary>${definitions(rows.terms)}</details>`,
      ],
    ),
    results[0].newContent &&
      section(
        "If creators can make anything",
        `${plural(results[0].newContent.creators, "creator")} move among the users' tastes, each up the slope of her own pay. Where they keep chasing each other, figures are averages.`,
        grid([contentLossChart(audit), gainChart(audit, "content")]),
      ),
    results[0].settled.fifths.length > 0 &&
      section(
        "Users",
        "Users are in fifths, by how well the best choice of items serves them. A mark is what that fifth loses against the best choice, and its line is the confidence interval.",
        [grid(byLength.map((alike) => fifthsChart(alike, audit))), segmentTable(audit)],
      ),
    moveTable(audit),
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
    !audit.data.creators &&
      section(
        "What settled creators make",
        "Shares over all trials, beside the shares in the best choice of items that was found.",
        results.map((result) => whatWasMade(result, result === mainResult(audit))),
      ),
  ];
}
