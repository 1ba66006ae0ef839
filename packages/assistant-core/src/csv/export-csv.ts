import { facilitySchema, type ReadingRun } from "@counterplay/assistant-facility";
import { addDays } from "@counterplay/calendar";
import { checkChoice } from "@counterplay/checks";
import { csvLine } from "@counterplay/tables";
import type { Assistant } from "../assistant/assistant.js";

export const exportKinds = ["readings", "forecasts", "trials"] as const;
export type ExportKind = (typeof exportKinds)[number];

const READINGS_HEADER = "time,count,shown\n";
/** For a facility whose readings name sensors. */
const SENSORS_HEADER = "time,count,shown,sensor\n";
const DAYS_IN_A_PIECE = 30;
const SETTINGS = ["id", ...facilitySchema.keyof().options] as const;

/** Whether a file starts as an export of readings does. */
export function isExport(bytes: Uint8Array): boolean {
  const start = new TextDecoder().decode(bytes.subarray(0, SENSORS_HEADER.length));
  return [READINGS_HEADER, SENSORS_HEADER].some((header) => start.startsWith(header));
}

/** One facility's records as CSV, in pieces that are read as they are asked for. Bad arguments throw at the call. */
export function exportCsv(assistant: Assistant, id: string, kind: ExportKind): Iterable<string> {
  assistant.facility(id);
  return { readings, forecasts, trials }[checkChoice("The export", kind, exportKinds)](assistant, id);
}

/** Every facility's settings as CSV. Hours, lists and ranges are JSON. */
export function exportFacilitiesCsv(assistant: Assistant): string {
  const rows = assistant.facilities().map((facility) => SETTINGS.map((key) => facility[key]));
  return [SETTINGS, ...rows].map(csvLine).join("");
}

function* readings(assistant: Assistant, id: string): Iterable<string> {
  const hasSensors = assistant.sensors(id).length > 0;
  yield hasSensors ? SENSORS_HEADER : READINGS_HEADER;
  for (const run of assistant.columns(id)) yield readingLines(run, hasSensors ? `,${run.sensor ?? ""}\n` : "\n");
}

function readingLines({ times, values, shown }: ReadingRun, ending: string): string {
  const cell = (value: number): number | string => (Number.isNaN(value) ? "" : value);
  // Times, numbers and sensors' names need no quoting.
  return Array.from(
    times,
    (time, at) => `${new Date(time).toISOString()},${cell(values[at])},${cell(shown[at])}${ending}`,
  ).join("");
}

function* forecasts(assistant: Assistant, id: string): Iterable<string> {
  yield "date,start,slotMinutes,forecast,low,high,controller,publishedAt,basedOn,override,reason,final\n";
  const span = assistant.span(id);
  if (!span) return;
  for (let from = span.first; from <= span.last; from = addDays(from, DAYS_IN_A_PIECE)) {
    const [to] = [addDays(from, DAYS_IN_A_PIECE - 1), span.last].sort();
    const records = assistant.forecastRecords(id, from, to);
    const lines = records.flatMap(({ date, slots, slotMinutes, controller, publishedAt, basedOn, reason }, at) => {
      const record = [controller, publishedAt, basedOn, reason !== undefined, reason, records[at + 1]?.date !== date];
      return slots.map(({ start, forecast, low, high }) =>
        csvLine([date, start, slotMinutes, forecast, low, high, ...record]),
      );
    });
    if (lines.length > 0) yield lines.join("");
  }
}

function* trials(assistant: Assistant, id: string): Iterable<string> {
  yield "trial,seed,week,start,controller\n";
  for (const { id: trial, seed, start, assignment, controllers } of assistant.trials(id)) {
    yield assignment
      .map((arm, week) => csvLine([trial, seed, week + 1, addDays(start, 7 * week), controllers[arm]]))
      .join("");
  }
}
