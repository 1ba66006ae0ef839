import { mention, type Phrase, phrase, quote } from "@counterplay/checks";
import { listColumns, question, type Table } from "@counterplay/tables";
import { isNamed } from "./column-names.js";
import {
  closePairs,
  eachKeepsPace,
  findClashes,
  isRound,
  jumpsWithLabel,
  OFTEN,
  readsOften,
  shareOfChanges,
  takesTurns,
} from "./facility-signs.js";
import type { Labels } from "./labels.js";
import type { Readings } from "./readings.js";
import { conditionsFor, listValues } from "./where.js";

/** Sees to it that several facilities are never read as one. Weak signs of them get a note. */
export function checkOneFacility(table: Table, readings: Readings, columns: readonly Labels[], notes: Phrase[]): void {
  const { times, lines, isLog } = readings;
  const clashes = findClashes(readings);
  const close = closePairs(times);
  const recurs = ({ names }: Labels): boolean => 2 * names.length <= times.length;
  const changesOften = ({ labelAt }: Labels): boolean => shareOfChanges(times.length, labelAt) > OFTEN;

  function isNamedForFacilities(labels: Labels): boolean {
    if (!recurs(labels) || labels.names.filter(Boolean).length < 2) return false;
    // A bare "name" may be that of whoever was on duty.
    return isNamed(table, labels.column, "facility") || (isNamed(table, labels.column, "id") && changesOften(labels));
  }

  function behavesAsFacilities(labels: Labels): boolean {
    const { names, isText, labelAt } = labels;
    // The events of one place share times and come in bursts.
    if (isLog && !times.every(isRound)) return recurs(labels) && eachKeepsPace(times, labelAt);
    const separates = (pairs: readonly number[]): boolean =>
      pairs.length > 0 && pairs.filter((at) => labelAt(at) !== labelAt(at - 1)).length >= 0.9 * pairs.length;
    if (!recurs(labels)) return isText && separates(clashes);
    if (!isText) return names.length <= 200 && close.length >= times.length / 4 && separates(close);
    const enough = [clashes, close].filter((pairs) => pairs.length >= Math.max(2, times.length / 200));
    return enough.some(separates) || takesTurns(times, labelAt) || jumpsWithLabel(readings, labelAt);
  }

  const found = columns.find(isNamedForFacilities) ?? columns.find(behavesAsFacilities);
  if (found) {
    const name = table.header?.[found.column] || found.column + 1;
    const choices = conditionsFor(name, found.names);
    const problem = `Column ${quote(name)} tells ${choices.length} facilities apart: ${listValues(found.names)}.`;
    throw question(phrase`${problem} Choose one, as with ${mention("where", [choices[0]])}.`, choices, table);
  }
  if (!isLog && clashes.length > Math.max(2, times.length / 10)) {
    const [at] = clashes;
    const problem = `Line ${lines[at - 1]} and this one give different counts for one time, as many do.`;
    const remedy = phrase`Choose one facility with ${mention("where")}, or add the column of hours to ${mention("time")}.`;
    throw question(phrase`${problem} ${remedy}`, [], { file: table.file, line: lines[at] });
  }
  const mixed = columns.find((labels) => labels.isText && recurs(labels) && readsOften(times) && changesOften(labels));
  if (mixed) {
    const column = `Column ${listColumns(table, [mixed.column])} switches between ${listValues(mixed.names)}`;
    notes.push(phrase`${column}, and all were read as one facility. ${mention("where")} keeps one.`);
  } else if (!isLog && close.filter((at) => times[at] > times[at - 1]).length >= Math.max(10, times.length / 4)) {
    notes.push("Readings come in bursts, as from several sensors, and all were read as one facility.");
  }
}
