import {
  checkDay,
  instantsOf,
  LIMITS,
  NotFoundError,
  type ReadingRange,
  type SentReading,
} from "@counterplay/assistant-facility";
import { LOCAL, WIDTH } from "@counterplay/assistant-store";
import { dateOf } from "@counterplay/calendar";
import { checkKeys, InputError, quote } from "@counterplay/checks";
import { min, sum } from "d3-array";
import { batchesOfRows, batchOfColumns, columnsOf, readingOf, rowsOf } from "../history/batches.js";
import type { History } from "../history/history.js";
import { storeImport, undoImport } from "../history/imports.js";
import { storeInputs } from "../history/inputs.js";
import type { ReadingMethods } from "./assistant.js";
import type { Facilities } from "./facilities.js";

export function readingMethods(facilities: Facilities): ReadingMethods {
  const { now } = facilities;
  const history = (id: string): History => facilities.get(id).history;
  const write = (id: string, work: (history: History) => number | undefined): void =>
    facilities.get(id).write(() => work(history(id)));
  const within = (id: string, range: ReadingRange = {}): Parameters<typeof rowsOf> => {
    const { sensor, ...times } = checkKeys("A range of readings", range, ["from", "to", "sensor"]);
    const { sensors, timetable } = history(id);
    const chosen = sensors.all().filter((each) => sensor === undefined || each.sensor === sensor);
    return [chosen, ...instantsOf(times, timetable.clock)];
  };

  const addReadings: ReadingMethods["addReadings"] = (id, readings) => {
    const rows = (Array.isArray(readings) || !isObject(readings) ? readings : [readings]) as readonly SentReading[];
    const own = history(id);
    const batches = batchesOfRows(rows, own.timetable.clock, now(), () => own.stamp());
    write(id, () => own.store(batches));
    return rows.length;
  };

  return {
    addReadings,
    async receiveReadings(id, readings) {
      const { db } = history(id);
      const stored = db.unsynced(() => addReadings(id, readings));
      await db.sync();
      return stored;
    },
    addColumns(id, ...parts) {
      const batches = parts.map((columns) => batchOfColumns(columns, now()));
      write(id, (own) => own.store(batches));
    },
    correctReading(id, reading) {
      const [batch] = batchesOfRows([reading], history(id).timetable.clock, now(), now);
      const stored = within(id, { sensor: batch.sensor })[0][0]?.at(batch.block);
      if (!stored?.length) {
        throw new NotFoundError(`No reading has the time ${quote(reading.time)}. Give it exactly as it is listed.`);
      }
      batch.block[LOCAL] = stored[LOCAL];
      write(id, (own) => own.store([batch]));
    },
    removeReadings(id, range) {
      if (range?.from === undefined || range.to === undefined) {
        throw new InputError("Removing readings needs both from and to. Nothing was removed.");
      }
      const [sensors, from, to] = within(id, range);
      let removed = 0;
      write(id, (own) => {
        const days = sensors.flatMap((readings) => {
          const taken = readings.take(() => true, from, to);
          removed += sum(taken, (block) => block.length / WIDTH);
          return taken.length > 0 ? own.firstDayChangedBy(readings, taken[0][0]) : [];
        });
        own.sensors.dropUnused();
        return min(days);
      });
      return removed;
    },
    readings: (id, range) => rowsOf(...within(id, range)),
    columns: (id, range) => columnsOf(...within(id, range)),
    latestReading(id) {
      const last = history(id).sensors.last(now());
      return last && readingOf(last.time, last.value, last.sensor);
    },

    importColumns(id, parts, request = {}) {
      const own = history(id);
      const batches = parts.map((columns) => batchOfColumns(columns, now()));
      const run = (): ReturnType<typeof storeImport> => storeImport(own, batches, request);
      let result = request.preview ? own.db.rehearse(run) : undefined;
      if (!result) {
        write(id, () => {
          result = run();
          return result.firstDay;
        });
      }
      const { firstDay: _, ...effect } = result as ReturnType<typeof run>;
      return effect;
    },
    imports: (id) => history(id).imports.all(),
    undoImport: (id, number) => write(id, (own) => undoImport(own, number)),

    putInputs: (id, byDate) => write(id, (own) => storeInputs(own.inputs, byDate)),
    inputs(id, from = LIMITS.firstDate, to = LIMITS.lastDate) {
      const days = history(id).inputs.between(checkDay(from, "from"), checkDay(to, "to"));
      return Object.fromEntries(days.map(([day, inputs]) => [dateOf(day), inputs]));
    },
  };
}

function isObject(value: unknown): boolean {
  return typeof value === "object" && value !== null;
}
