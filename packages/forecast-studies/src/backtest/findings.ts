import { daysBetween } from "@counterplay/calendar";
import { formatAmount, formatPercent, plural } from "@counterplay/charts";
import { sort } from "d3-array";
import type { ControllerScore, CountsBacktest } from "./types.js";

const FEW_DAYS = 14;
export const WARM_UP_DAYS = 28;

export type Scores = Omit<CountsBacktest, "findings" | "curves">;

export function ranked({ controllers }: Scores): ControllerScore[] {
  return sort(controllers, ({ mse }) => mse);
}

/** What the scores say. */
export function conclusions(result: Scores): string[] {
  const [best, ...others] = ranked(result);
  const subject = others.length > 0 ? `${best.name} had the lowest MSE. It` : best.name;
  const miss = `missed a slot by ${formatAmount(best.mae)} people on average`;
  const sentences = [`${subject} ${miss}, where the mean count is ${formatAmount(result.scored.meanCount)}.`];
  const habit = others.find(({ name }) => name === "last-week");
  if (habit && habit.mse > best.mse) {
    sentences.push(`Its MSE is ${formatPercent(1 - best.mse / habit.mse)} below that of repeating last week.`);
  }
  const auto = result.controllers.find(({ name }) => name === "auto");
  return [sentences.join(" "), ...(auto?.learned && result.data.shownDays > 0 ? [auto.learned] : [])];
}

/** What the scores cannot say. */
export function caveats({ data, scored, details }: Scores): string[] {
  return [
    data.synthetic && "These counts are synthetic. They describe no real place.",
    data.shownDays === 0
      ? "History with no forecast shown cannot reveal a reaction. These scores measure accuracy while nobody could see a forecast, not how visitors will respond to one."
      : `A forecast was shown on ${plural(data.shownDays, "day")}. Each controller is scored on crowds that saw that forecast, and its own might have drawn others. Days with no forecast shown cannot reveal a reaction.`,
    details.worth.some(({ type }) => type === "input") &&
      "Inputs were used as recorded. If they are the weather that really came, that flatters these scores: a weather forecast is less exact.",
    daysBetween(data.firstDay, details.horizonsFrom) > WARM_UP_DAYS &&
      `The table of horizons covers only the days from ${details.horizonsFrom} on.`,
    scored.days < FEW_DAYS && `With only ${plural(scored.days, "day")} scored, the ranking may be chance.`,
  ].filter((caveat) => caveat !== false);
}
