import { isMissing } from "./numbers.js";

/** No column is named like this: `[people]`, `(1-5)`, `YYYY-MM-DD hh:mm`, `°C`, `%`. */
const UNIT_SIGN = /^([[(](?![\d.,]+[\])]).*[\])]|([ymdhsjta]{2,4}[-/.: T]+)+[ymdhsjta]{2,4}|°[CF]|%)$/i;
/** These are units beside one of the above, and names otherwise. */
const UNIT_WORD =
  /^(people|persons?|personen|visitors|counts?|anzahl|number|stars|id|text|date|time|utc|local|[hms#]|min|mm|\d+-\d+)$/i;

/** Whether a row gives the units, or dashes for none, of the columns that the row above it names. */
export function givesUnits(cells: readonly string[]): boolean {
  if (cells.every((cell) => /^[-–—]*$/.test(cell))) return true;
  const units = cells.filter((cell) => !isMissing(cell));
  if (!units.every((cell) => UNIT_SIGN.test(cell) || UNIT_WORD.test(cell))) return false;
  return units.some((cell) => UNIT_SIGN.test(cell)) || (units.length > 0 && isMissing(cells[0]));
}
