import {
  ConflictError,
  type ImportEffect,
  type ImportRecord,
  type ImportRequest,
  LIMITS,
  NotFoundError,
} from "@counterplay/assistant-facility";
import {
  type Block,
  type Change,
  endsOf,
  inOrder,
  joined,
  pick,
  placeOf,
  placesOf,
  type ReadingStore,
  VALUE,
  WIDTH,
  without,
} from "@counterplay/assistant-store";
import { MINUTE } from "@counterplay/calendar";
import { extent, min, sum } from "d3-array";
import type { Batch } from "./batches.js";
import type { History } from "./history.js";
import { isDoor } from "./rhythm.js";
import { removeEarlierCopies } from "./zones.js";

type Applied = Change & { readonly moved: number; readonly beside: number; readonly unchanged: number };

/** Within a transaction. Stores a file's readings with all that it takes to undo that. */
export function storeImport(
  history: History,
  batches: readonly Batch[],
  request: ImportRequest,
): ImportEffect & { readonly firstDay?: number } {
  history.checkRoomFor(batches.map(({ sensor }) => sensor));
  const applied = batches.map((batch) => apply(history, batch));
  const changes = applied.filter(({ before, after }) => before.length + after.length > 0);
  const replaced = sum(changes, ({ before }) => before.length / WIDTH);
  const added = Math.max(0, sum(changes, ({ after }) => after.length / WIDTH) - replaced);
  const isKept = changes.length > 0 && !request.preview;
  return {
    number: isKept ? record(history, changes, { added, replaced }, request) : (request.partOf ?? null),
    added,
    replaced,
    unchanged: sum(applied, (each) => each.unchanged),
    moved: sum(applied, (each) => each.moved),
    beside: sum(applied, (each) => each.beside),
    firstDay: min(changes, (change) => firstDayOf(history, change)),
  };
}

/** Within a transaction. A reading that was corrected or sent again since then stays. Gives the first day changed. */
export function undoImport(history: History, number: number): number | undefined {
  const { imports, sensors } = history;
  const entry = imports.all().find((each) => each.number === number);
  if (!entry) throw new NotFoundError(`There is no import ${number}. Check the list of imports.`);
  if (entry.state === "undone") return undefined;
  checkUndoable(history, entry);
  const days: number[] = [];
  for (const change of imports.changes(number)) {
    const { before, after } = change;
    const readings = sensors.open(change.sensor);
    const isImported = (block: Block, at: number): boolean =>
      Object.is(after[placeOf(after, block[at]) + VALUE], block[at + VALUE]);
    if (after.length > 0) readings.take(isImported, ...endsOf(after));
    const standing = readings.at(before);
    const free = placesOf(before).filter((at) => placeOf(standing, before[at]) < 0);
    readings.write(pick(before, free));
    days.push(firstDayOf(history, change));
  }
  imports.put({ ...entry, state: "undone" });
  imports.dropChanges(number);
  sensors.dropUnused();
  return min(days);
}

function checkUndoable({ imports, timetable }: History, { number, state, zone }: ImportRecord): void {
  if (state === "final") {
    const problem = `Only the latest ${LIMITS.undoableImports} imports can be undone.`;
    throw new ConflictError(`${problem} Remove the readings of import ${number} by their dates instead.`);
  }
  if (zone !== timetable.facility.zone) {
    throw new ConflictError(`Import ${number} was made in the zone ${zone}. Set that zone again to undo it.`);
  }
  for (const later of imports.all().filter((each) => each.number > number && each.replaced > 0)) {
    for (const { sensor, before } of imports.changes(later.number)) {
      if (before.length === 0) continue;
      for (const own of imports.changes(number)) {
        if (own.sensor !== sensor || placesOf(before).every((at) => placeOf(own.after, before[at]) < 0)) continue;
        throw new ConflictError(`Import ${later.number} replaced readings of import ${number}. Undo it first.`);
      }
    }
  }
}

function apply(history: History, { sensor, block, zone }: Batch): Applied {
  const { zones, timetable } = history;
  const readings = history.sensors.open(sensor);
  const copies = zone === undefined ? [] : removeEarlierCopies(readings, zones, block, zone, timetable.facility.zone);
  if (zone !== undefined) zones.noteUsed(zone);
  const neighbours = inSameMinutes(readings, block);
  // Arrivals within one minute add up, but a room has one count at a time.
  const isCorrection = timetable.facility.aggregate === "mean" && !isDoor(readings);
  const lone = new Set(isCorrection ? neighbours.filter((times) => times.length === 1).flat() : []);
  const corrected = lone.size > 0 ? readings.take((stored, at) => lone.has(stored[at]), ...spanOf(block)) : [];
  const old = readings.at(block);
  readings.write(block);
  const fresh = old.length > 0 ? readings.at(block) : block;
  const after = without(fresh, old);
  return {
    sensor,
    before: inOrder(joined([...copies, ...corrected, without(old, fresh)])),
    after,
    moved: sum(copies, (copy) => copy.length / WIDTH),
    beside: neighbours.length - lone.size,
    unchanged: (block.length - after.length) / WIDTH,
  };
}

/** For a file without seconds: the stored instants of each of its minutes that has some, but none on the minute. */
function inSameMinutes(readings: ReadingStore, file: Block): number[][] {
  for (let at = 0; at < file.length; at += WIDTH) if (file[at] % MINUTE !== 0) return [];
  if (file.length === 0) return [];
  const byMinute = new Map<number, number[]>();
  let exact: number | undefined;
  for (const block of readings.between(...spanOf(file))) {
    for (let at = 0; at < block.length; at += WIDTH) {
      const minute = block[at] - (block[at] % MINUTE);
      if (minute === block[at]) exact = minute;
      if (minute === exact || !(file[placeOf(file, minute) + VALUE] >= 0)) continue;
      if (byMinute.get(minute)?.push(block[at]) === undefined) byMinute.set(minute, [block[at]]);
    }
  }
  return [...byMinute.values()];
}

function spanOf(file: Block): [number, number] {
  const [first, last] = endsOf(file);
  return [first, last + MINUTE - 1];
}

function firstDayOf(history: History, { sensor, before, after }: Change): number {
  return history.firstDayChangedBy(history.sensors.open(sensor), min([before[0], after[0]]) as number);
}

function record(
  { imports, timetable, now }: History,
  changes: readonly Change[],
  { added, replaced }: Pick<ImportRecord, "added" | "replaced">,
  { name, partOf }: ImportRequest,
): number {
  const all = imports.all();
  const earlier = all.find(({ number }) => number === partOf);
  const ends = changes.flatMap(({ after }) => (after.length > 0 ? endsOf(after) : []));
  const times = [...ends, ...(earlier ? [earlier.first, earlier.last].map(Date.parse) : [])];
  const [first, last] = extent(times).map((time) => new Date(time ?? changes[0].before[0]).toISOString());
  const number = earlier?.number ?? imports.nextNumber();
  imports.put({
    number,
    name: name ?? null,
    importedAt: new Date(now()).toISOString(),
    zone: timetable.facility.zone,
    added: added + (earlier?.added ?? 0),
    replaced: replaced + (earlier?.replaced ?? 0),
    first,
    last,
    state: "undoable",
  });
  for (const change of changes) imports.addChange(number, change);
  const others = all.filter((each) => each !== earlier && each.state === "undoable");
  for (const old of others.slice(0, 1 - LIMITS.undoableImports)) {
    imports.put({ ...old, state: "final" });
    imports.dropChanges(old.number);
  }
  return number;
}
