import { InputError, mention, phrase } from "@counterplay/checks";
import { counted, eitherWay, type Progress } from "@counterplay/tables";
import { columnText } from "./column-names.js";
import { rangeOf } from "./meaning.js";
import type { RatingsPlan } from "./plan.js";
import { type Log, leftOut, type Reading } from "./read-log.js";
import { keepEntries, mergeRepeats } from "./repeats.js";
import { asWritten } from "./scale.js";

/** A log of plays, clicks or purchases. The counts of each user and item add up. */
export function asImplicit(
  { options, table, rating }: RatingsPlan,
  log: Log,
  meaning: "counts" | "rows",
  onProgress: Progress,
): Reading {
  const { values } = log.entries;
  if (meaning === "rows") values.fill(1);
  // No rating is over a thousand, but counts are.
  else if (log.doubtful) throw eitherWay(log.doubtful.cell, { file: table.file, line: log.doubtful.line });
  const unused = { blank: log.blank, zero: 0, negative: 0 };
  const used = keepEntries(log.entries, (entry) => {
    const value = values[entry];
    if (value > 0) return true;
    unused[value === 0 ? "zero" : value < 0 ? "negative" : "blank"]++;
    return false;
  });
  const rows = used.values.length;
  if (rows === 0) throw new InputError(phrase`No row has a count above 0. Check ${mention("ratingColumn")}.`, table);

  const entries = mergeRepeats(used, log.ids, "sum", onProgress);
  const { min, max } = rangeOf(entries.values);

  const column = rating === undefined ? undefined : `column ${columnText(table, rating)}`;
  const how =
    meaning === "counts" ? `${column} holds counts` : `each row counts 1${column ? `, whatever is in ${column}` : ""}`;
  const pairs = entries.values.length;
  const added = pairs < rows ? ` Repeats add up, so ${counted(rows, "row")} make ${counted(pairs, "pair")}.` : "";
  const notes = [
    `Took this for implicit feedback, such as plays or clicks: ${how}.${added}`,
    ...leftOut(unused.blank, "with no count"),
    ...leftOut(unused.zero, "with a count of 0"),
    ...leftOut(unused.negative, "with a negative count, and subtracted nothing"),
    ...leftOut(log.offScale, `with a value outside ${options.scale?.min} to ${options.scale?.max}`),
  ];
  const scale = { min: asWritten(min), max: asWritten(max) };
  return { kind: "implicit", entries, scale, notes };
}
