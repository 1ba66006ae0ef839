import { figure, formatPercent, grid, html, type Markup, section, table } from "@counterplay/charts";
import { formatSpread } from "../findings/incomes.js";
import { mainResult, presentResults } from "../findings/loss.js";
import { anyOf, OBSTACLE_WORDS } from "../findings/sensitivity.js";
import { formatSmallShare, payName, settingName } from "../format.js";
import type { Audit, AuditResult, Obstacle, Variation } from "../types.js";
import { settledLoss } from "../welfare-lost.js";
import { genreChart } from "./charts.js";
import { segmentRows } from "./segments.js";

export function segmentTable(audit: Audit): Markup | false {
  const { caption, ...rows } = segmentRows(audit);
  return rows.rows.length > 0 && figure(caption, table(rows));
}

export function moveTable(audit: Audit): Markup | false {
  const { k, incentive, today } = mainResult(audit);
  const rows = (today?.moves ?? []).map(({ creator, from, to, gain, payChange }) => [
    creator,
    from,
    to,
    formatSmallShare(gain),
    formatSmallShare(payChange),
  ]);
  const lead = `Each row is one creator changing alone from today, at K = ${k}. Her own gain is a share of the budget, under ${payName(incentive)}.`;
  const header = ["creator", "from", "to", "users gain", "she gains"];
  return rows.length > 0 && section("Creators whose change would help users most", lead, table({ header, rows }));
}

export function incomeTable(results: readonly AuditResult[]): Markup {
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

export function variationTable(audit: Audit): Markup {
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
    ...variations.map((variation) => row(anyOf([variation], settings), variation)),
  ];
  return table({ header: ["assumption", "trials", "lost", "advice"], rows });
}

export function whatWasMade(result: AuditResult, open: boolean): Markup {
  const rows = result.mostMade.map(({ name, made, atOptimum }) => [
    name,
    formatPercent(made),
    formatPercent(atOptimum),
  ]);
  const items = figure("Most-made items", table({ header: ["item", "made", "at optimum"], rows }));
  const figures = grid([result.genres.length > 0 && genreChart(result), items]);
  return html`<details${open && " open"}><summary>${settingName(result)}</summary>${figures}</details>\n`;
}
