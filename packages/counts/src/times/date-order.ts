import { InputError, mention, type Phrase, type Place, phrase, quote } from "@counterplay/checks";
import { badRow, question } from "@counterplay/tables";
import type { WrittenDate } from "./dates.js";

export const DATE_ORDERS = ["dmy", "mdy"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export function checkDate({ text, dmy, mdy, ymd }: WrittenDate, place: Place): void {
  if ([dmy, mdy, ymd].every(Number.isNaN))
    throw badRow(`${quote(text)} is not a date in the calendar. Correct it.`, place);
}

/** The order of day, month and year that fits a whole column, given each date with the line on which it first is. */
export function settleOrder(
  lines: ReadonlyMap<WrittenDate, number>,
  file: string,
  given?: DateOrder,
): DateOrder | "ymd" {
  const dates = [...lines.keys()];
  const misfit = (order: DateOrder | "ymd"): WrittenDate | undefined => dates.find((date) => Number.isNaN(date[order]));
  const fail = (date: WrittenDate, problem: Phrase): InputError =>
    new InputError(phrase`${quote(date.text)} ${problem}`, { file, line: lines.get(date) });
  const span = (order: DateOrder | "ymd"): number =>
    dates.reduce((most, date) => Math.max(most, date[order]), Number.NEGATIVE_INFINITY) -
    dates.reduce((least, date) => Math.min(least, date[order]), Number.POSITIVE_INFINITY);

  if (given) {
    const wrong = misfit(given);
    if (wrong) throw fail(wrong, phrase`does not fit ${mention("dateOrder", given)}. Correct the date or the option.`);
    return given;
  }
  const [notDayFirst, notMonthFirst] = [misfit("dmy"), misfit("mdy")];
  // Read the wrong way round, the days of 24-03-01, 24-03-02 and so on would lie years apart.
  if (!misfit("ymd") && !(span("dmy") <= span("ymd")) && !(span("mdy") <= span("ymd"))) return "ymd";
  if (notDayFirst && notMonthFirst) {
    const other = `${quote(notMonthFirst.text)} on line ${lines.get(notMonthFirst)} cannot have the month first`;
    throw fail(notDayFirst, `cannot have the day first, and ${other}. Write all dates one way.`);
  }
  if (notDayFirst) return "mdy";
  const unclear = notMonthFirst ? undefined : dates.find(({ dmy, mdy }) => dmy !== mdy);
  if (!unclear) return "dmy";
  const problem = `${quote(unclear.text)} could have the day or the month first, and no other date shows which.`;
  const remedy = phrase`Give ${mention("dateOrder", "dmy")} or ${mention("dateOrder", "mdy")}.`;
  throw question(phrase`${problem} ${remedy}`, DATE_ORDERS, { file, line: lines.get(unclear) });
}
