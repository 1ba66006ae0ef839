import { formatInterval, formatPercent, formatScore } from "@counterplay/charts";
import { learns, shortName } from "./format.js";
import type { Audit, AuditResult } from "./types.js";

/** Keeps the table under 100 columns. */
const LONGEST_NAME = 12;

export interface AuditRows {
  readonly header: string[];
  readonly rows: string[][];
  /** What each column means. */
  readonly terms: [column: string, meaning: string][];
}

/** The table of results as text, for a terminal or a page. */
export function auditRows({ data, results, settings }: Audit): AuditRows {
  const learning = learns(settings) ? "learning" : "chance";
  const header = [
    "K",
    "pay",
    ...(data.creators ? ["today"] : []),
    "lost",
    ...(results[0].newContent ? ["if new"] : []),
    "gap",
    "welfare",
    "top share",
    learning,
    "PotA",
  ];
  return {
    header,
    terms: columnTerms(learning).filter(([column]) => header.includes(column)),
    rows: results.map((result) => {
      const { k, incentive, today, settled, newContent, pota } = result;
      const name = shortName(incentive, settings);
      const added = learningAdds(result);
      return [
        String(k),
        name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name,
        ...(today ? [formatInterval(today.lost, formatPercent)] : []),
        settled.lost ? formatInterval(settled.lost, formatPercent) : "n/a",
        ...(newContent ? [`${formatPercent(newContent.lost)}+`] : []),
        settled.cycling > 0 ? formatPercent(settled.gap) : "0",
        formatScore(settled.welfarePerUser),
        formatPercent(settled.incomes.topShare),
        added === null ? "n/a" : formatPercent(added),
        pota && settled.lost ? formatInterval(pota) : "n/a",
      ];
    }),
  };
}

/** The share of the optimum that learning creators' users lose on top of settled creators' loss. It can be negative. */
export function learningAdds({ settled, welfarePerUser, optimumPerUser }: AuditResult): number | null {
  return settled.lost && (settled.welfarePerUser - welfarePerUser) / optimumPerUser.low;
}

function columnTerms(learning: string): AuditRows["terms"] {
  return [
    ["K", "How many items the recommender shows each user."],
    [
      "pay",
      "Engagement pays a creator for how much users enjoy the visits that she wins; exposure, for the visits alone; blended, for some of each. Backward rewarding pays her for what her item adds to those ranked below it, marginal for what users would lose without her, and shapley for her fair share of each user's best item. All pay out the same total.",
    ],
    [
      "lost",
      "The share of the optimum that users go without once creators have settled. The optimum is the most welfare that a planner could reach by choosing every creator's item, and the range runs from the best choice found to a proven limit on it.",
    ],
    [
      "if new",
      "The same share if creators can make anything. It is measured against the best found, and so is at least this.",
    ],
    ["today", "With real creators: the share of the optimum that is lost if each makes her most popular item."],
    ["gap", "The most that any settled creator could still gain by another item, as a share of the mean pay."],
    ["welfare", "What a user gets from the item that she picks: its relevance (0 to 1) plus her random taste."],
    ["top share", "The best-paid creator's share of the budget."],
    [
      learning,
      "The further share of the optimum that is lost, on average, while creators play without having settled.",
    ],
    ["PotA", "The price of total anarchy: the optimum divided by the mean welfare of that play."],
  ];
}
