import { DAY, HOUR, MINUTE } from "@counterplay/calendar";
import { mention, type Phrase, phrase, quote } from "@counterplay/checks";
import { listColumns, question, type Table } from "@counterplay/tables";
import { isNamed } from "./column-names.js";
import type { Labels } from "./labels.js";
import { gapsOf, isRound, isSteady, keep, usualGap } from "./pace.js";
import type { Readings } from "./readings.js";
import { findClashes, mayRepeat } from "./repeats.js";
import { conditionsFor, listValues } from "./where.js";

/** Sees to it that several facilities are never read as one. Weak signs of them get a note. */
export function checkOneFacility(table: Table, readings: Readings, columns: readonly Labels[], notes: Phrase[]): void {
  const { times, lines, isLog } = readings;
  const gaps = gapsOf(times);
  const clashes = findClashes(readings).filter((at) => !mayRepeat(times[at]));
  // Sensors that are polled in turn report in bursts.
  const soon = Math.min(2 * MINUTE, (usualGap(keep(gaps, Boolean), 0.95) || 0) / 5);
  const close: number[] = [];
  for (let at = 0; at < gaps.length; at++) if (gaps[at] <= soon) close.push(at + 1);
  // Labels such as "Monday" or "lunch" change with every reading if readings are hours apart.
  const readsOften = 2 * keep(gaps, (gap) => gap < HOUR).length > times.length;
  let mixed: Labels | undefined;

  function areFacilities(labels: Labels): boolean {
    const { column, names, isText, labelAt } = labels;
    const separates = (pairs: readonly number[], fewest: number): boolean =>
      pairs.length >= fewest && pairs.filter((at) => labelAt(at) !== labelAt(at - 1)).length >= 0.9 * pairs.length;
    // The events of one place share times and come in bursts.
    const areEvents = isLog && !times.every(isRound);
    if (2 * names.length > times.length) return isText && !areEvents && separates(clashes, 1);
    const [isPlace, isId] = (["facility", "id"] as const).map(
      (kind) => isNamed(table, column, kind) && names.filter(Boolean).length > 1,
    );
    if (!isText && !isPlace && !isId && !areEvents) return names.length <= 200 && separates(close, times.length / 4);
    const { changes, keepsPace, jumps } = followLabels(readings, labelAt);
    // Two facilities in random order change places at half of all readings, or fewer if one reports less often.
    const switches = changes > times.length / 4;
    // Numbers under "Gym" may be its counts, and a bare "name" may be that of whoever was on duty.
    if ((isPlace && (isText || isId || changes < names.length)) || (isId && switches)) return true;
    if (isText && readsOften && switches) mixed ??= labels;
    if (areEvents) return keepsPace();
    if ([clashes, close].some((pairs) => separates(pairs, Math.max(2, times.length / (isText ? 200 : 20)))))
      return true;
    return (changes >= 0.7 * times.length && keepsPace()) || (isText && readsOften && switches && jumps);
  }

  const isPlace = ({ column }: Labels): number => Number(isNamed(table, column, "facility", "id"));
  const found = columns.toSorted((a, b) => isPlace(b) - isPlace(a)).find(areFacilities);
  const ifHours = phrase`add the column of hours to ${mention("time")}`;
  if (found) {
    const name = table.header?.[found.column] || found.column + 1;
    const choices = conditionsFor(name, found.names);
    const problem = `Column ${quote(name)} tells ${choices.length} facilities apart: ${listValues(found.names)}.`;
    const other = !found.isText && times.every((time) => time % DAY === 0) ? phrase`, or ${ifHours}` : "";
    throw question(phrase`${problem} Choose one, as with ${mention("where", [choices[0]])}${other}.`, choices, table);
  }
  if (!isLog && clashes.length > Math.max(2, times.length / 10)) {
    const problem = `Line ${lines[clashes[0] - 1]} and this one give different counts for one time, as many do.`;
    const remedy = phrase`Choose one facility with ${mention("where")}, or ${ifHours}.`;
    throw question(phrase`${problem} ${remedy}`, [], { file: table.file, line: lines[clashes[0]] });
  }
  if (mixed) {
    const column = `Column ${listColumns(table, [mixed.column])} switches between ${listValues(mixed.names)}`;
    notes.push(phrase`${column}, and all were read as one facility. ${mention("where")} keeps one.`);
  } else if (!isLog && close.filter((at) => gaps[at - 1] > 0).length >= Math.max(10, times.length / 4)) {
    const ifEvents = phrase`If each row is a sale or a visit, add them up with ${mention("aggregate", "sum")}.`;
    notes.push(
      phrase`Readings come in bursts, as from several sensors, and all were read as one facility. ${ifEvents}`,
    );
  }
}

/** A facility reports at a pace of its own, and its counts follow on from its own last one. The weather does neither. */
function followLabels(
  { times, values }: Readings,
  labelAt: Labels["labelAt"],
): { changes: number; keepsPace(): boolean; jumps: boolean } {
  const lastOwn: number[] = [];
  const gaps: number[] = [];
  let [changes, fromAny, fromOwn] = [0, 0, 0];
  for (let at = 0; at < times.length; at++) {
    const before = lastOwn[labelAt(at)];
    lastOwn[labelAt(at)] = at;
    if (at > 0 && before !== at - 1) changes++;
    if (before === undefined) continue;
    gaps.push(times[at] - times[before]);
    if (Number.isNaN(values[at - 1] + values[before] + values[at])) continue;
    fromAny += Math.abs(values[at] - values[at - 1]);
    fromOwn += Math.abs(values[at] - values[before]);
  }
  const keepsPace = (own = Float64Array.from(gaps)): boolean =>
    own.length >= 20 && usualGap(own) <= 6 * HOUR && isSteady(own);
  return { changes, keepsPace, jumps: times.length >= 40 && fromAny > 2 * fromOwn };
}
