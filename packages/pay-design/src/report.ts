import {
  cards,
  definitions,
  figure,
  formatPercent,
  grid,
  html,
  lineChart,
  list,
  type Markup,
  percentTick,
  pointMap,
  reportPage,
  section,
  table,
  trusted,
} from "@counterplay/charts";
import { payName } from "@counterplay/creator-studies/parts";
import { conclusions, designFacts, designRows } from "./findings.js";
import { designFormula } from "./formula.js";
import type { Design, Effects, Point } from "./types.js";

const CREATORS_SHOWN = 10;
const LIMITS = [
  "Each creator makes one item, at no cost, and nobody leaves. A creator who loses much of her income might.",
  "Relevance is the cosine of a user's tastes and an item, as the model has learnt them. Quality plays no part.",
  "Today is where simulated creators settle under today's pay, and not what your creators really make.",
  "The intervals cover the chance in the trials and in the choice of users, and not errors of the model.",
  "The list length and the choice noise stay as they are, so no gain comes from showing users more.",
];

/** The design as one HTML page that needs no other file and runs no script. */
export function designReport(design: Design): string {
  const { data, recommended, effects, settings } = design;
  const found = conclusions(design);
  const headline = recommended
    ? `+${formatPercent(recommended.gain.mean)} for ${formatPercent(recommended.payMoved)} of pay moved`
    : "No change is recommended";
  return reportPage(`Pay design: ${data.name}`, [
    html`<p class="lead">Simulated creators can make anything, and move among the users' tastes to earn more. Every policy pays out the same budget as ${payName(settings.current)} does today.</p>`,
    cards([
      { heading: "What to do", headline, sentences: found.advice },
      { heading: "Which users gain", sentences: found.users },
      { heading: "Which creators lose", sentences: found.creators },
      { heading: "Whether it holds", sentences: found.checks },
    ]),
    recommended &&
      section("The formula", "The policy file beside this report holds the same.", list(designFormula(design), "ol")),
    section(
      "Gain against pay moved",
      `Pay moved is the share of the budget that goes to other creators on the day of the switch, before anyone reacts. ${found.rival.join(" ")}`,
      [grid([frontierChart(design), mapChart(design)]), table(designRows(design))],
    ),
    effects &&
      section(
        "Creators",
        data.creators ? "Shares of the budget, over all trials." : "Shares of the budget in the first trial.",
        creatorTable(effects),
      ),
    section("Limits of the model", null, list(LIMITS)),
    section("Data and settings", null, [
      definitions(Object.entries(designFacts(design))),
      data.notes.map((note) => html`<p class="notice">${note}</p>`),
    ]),
  ]);
}

function frontierChart({ frontier, reweighting: { withinLimit, best }, settings }: Design): Markup {
  const series = { "mixes of pay": frontier, "re-weighting": [frontier[0], withinLimit ?? best, best] };
  const rows = Object.entries(series).flatMap(([name, points]) =>
    points.map(({ payMoved, gain: { mean, low, high } }) => ({ series: name, x: payMoved, y: mean, low, high })),
  );
  const title = "Welfare gained, with its confidence interval";
  const chart = lineChart(rows, {
    title,
    description: "The table below has the same figures.",
    xLabel: "pay moved",
    yLabel: "gain of the held-out users",
    formatX: percentTick,
    formatY: percentTick,
    height: 280,
    marker: { x: settings.maxMoved, label: "limit" },
  });
  return figure(title, trusted(chart));
}

function mapChart({ map }: Design): Markup {
  const toPoint = ([x, y]: Point): { x: number; y: number } => ({ x, y });
  const marks = [
    ...map.before.map((point) => ({ ...toPoint(point), series: "creators today" })),
    ...map.after.map((point, creator) => ({
      ...toPoint(point),
      series: "under the policy",
      from: toPoint(map.before[creator]),
    })),
  ];
  const title = "A map of tastes, on which each grey dot is a user";
  const description = "Users and creators along the two directions in which tastes differ most, in the first trial.";
  return figure(title, trusted(pointMap(marks, { title, description, crowd: map.users.map(toPoint) })));
}

function creatorTable({ creators }: Effects): Markup {
  const rows = creators
    .slice(0, CREATORS_SHOWN)
    .map(({ name, today, onTheDay, settled }) => [name, ...[today, onTheDay, settled].map(formatPercent)]);
  return table({ header: ["from the one who loses most", "today", "on the day", "once settled"], rows });
}
