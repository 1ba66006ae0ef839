import type { TextTable } from "@counterplay/charts";
import { formatAmount, formatInterval, plural } from "@counterplay/charts";
import type { LoopComparison, LoopScore } from "./types.js";

const LOSSES = [
  ["crowd", "crowd met"],
  ["pointLoss", "point loss"],
  ["probabilisticLoss", "probabilistic loss"],
  ["equilibriumLoss", "equilibrium loss"],
] as const;

/** A row for each controller, with the losses that the scenario has. */
export function loopRows({
  controllers,
  settings: { runs },
}: Pick<LoopComparison, "controllers" | "settings">): TextTable {
  const losses = LOSSES.filter(([key]) => controllers.some((score) => score[key] !== null));
  const spread = ({ interval, divergedRuns }: LoopScore): string =>
    interval ? formatInterval(interval, formatAmount) : `in ${divergedRuns} of ${runs} runs`;
  return {
    header: ["controller", "MSE", ...(runs > 1 ? ["95% interval"] : []), ...losses.map(([, label]) => label)],
    rows: controllers.map((score) => [
      score.name,
      score.diverged ? "diverged" : formatAmount(score.mse),
      ...(runs > 1 ? [spread(score)] : []),
      ...losses.map(([key]) => (score[key] === null ? "n/a" : formatAmount(score[key]))),
    ]),
  };
}

/** What was run, as labelled lines. */
export function loopFacts({ scenario, settings }: LoopComparison): Record<string, string> {
  const { days, runs, seed, alpha, byWeekday } = settings;
  const numbers = Object.entries(scenario.parameters).filter(([, value]) => typeof value === "number");
  const chosen = [alpha !== undefined && `alpha ${alpha}`, byWeekday && "by weekday"].filter(Boolean);
  return {
    scenario: [`${scenario.name} (simulated)`, ...numbers.map((entry) => entry.join(" "))].join(", "),
    play: [`${plural(runs, "run")} of ${plural(days, "day")}`, `seed ${seed}`, ...chosen].join(", "),
  };
}

/** What `auto` had concluded by the end of the first run. */
export function loopFindings({ controllers }: Pick<LoopComparison, "controllers">): string[] {
  const auto = controllers.find(({ name, diverged }) => name === "auto" && !diverged);
  return auto?.learned ? [`auto, after the first run: ${auto.learned}`] : [];
}
