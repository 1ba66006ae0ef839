import type { Assistant, Facility, Reading } from "@counterplay/assistant-core";
import { HOUR } from "@counterplay/calendar";
import { type Content, html } from "@counterplay/charts";
import { DateTime } from "luxon";
import { facilityPath, table } from "./layout.js";
import { counted, localTime, readingText, sensorName } from "./wording.js";

const PAGE_ROWS = 100;

/** Which readings the page lists: those of a date, from a time on the wall clock or, on later pages, an instant. */
export interface Listing {
  readonly date: string;
  readonly from?: string;
  readonly next?: string;
  readonly sensor?: string;
}

export function readingList(assistant: Assistant, facility: Facility, listing: Listing): Content {
  const { id, zone } = facility;
  const { date, sensor } = listing;
  const { count, peak } = summaryOf(assistant, id, listing);
  if (count === 0) return html`<p>There is no reading on this day.</p>`;
  const clock = ({ time }: Reading): string => localTime(time, zone).toFormat("HH:mm:ss");
  const link = (reading: Reading, text: string): Content =>
    html`<a href="${facilityPath(id, "/readings")}/one?${String(new URLSearchParams({ time: reading.time, sensor: reading.sensor ?? "" }))}">${text}</a>`;
  const { readings, next } = pageOf(assistant, facility, listing);
  const rows = readings.map((each) => [link(each, clock(each)), sensorName(each.sensor), readingText(each.value)]);
  const later = next && String(new URLSearchParams({ date, next, ...(sensor && { sensor }) }));
  return [
    html`<p>${counted(count, "reading")}. ${peak && html`The highest is ${link(peak, `${readingText(peak.value)} at ${clock(peak)}`)}.`}
Choose a time to correct or remove its reading.</p>`,
    table("Readings", ["Time", "Sensor", "Count"], rows),
    later && html`<p><a href="${facilityPath(id, "/readings")}?${later}">Later readings</a></p>`,
  ];
}

function summaryOf(assistant: Assistant, id: string, { date, sensor }: Listing): { count: number; peak?: Reading } {
  let [count, highest] = [0, Number.NEGATIVE_INFINITY];
  let peak: Reading | undefined;
  for (const run of assistant.columns(id, { from: date, to: date, sensor })) {
    count += run.times.length;
    for (let at = 0; at < run.times.length; at++) {
      if (!(run.values[at] > highest)) continue;
      highest = run.values[at];
      peak = { time: new Date(run.times[at]).toISOString(), value: highest, sensor: run.sensor };
    }
  }
  return { count, peak };
}

/** Asks for an hour at a time, as a day of many sensors is more than one answer holds. */
function pageOf(
  assistant: Assistant,
  { id, zone }: Facility,
  { date, from, next, sensor }: Listing,
): { readings: Reading[]; next?: string } {
  const end = DateTime.fromISO(date, { zone }).endOf("day").toMillis();
  const first = DateTime.fromISO(`${date}T${from || "00:00"}`, { zone }).toMillis();
  let found: Reading[] = [];
  for (
    let start = Math.max(first, Date.parse(next ?? "") || 0);
    start <= end && found.length <= PAGE_ROWS;
    start += HOUR
  ) {
    const [earliest, latest] = [start, Math.min(end, start + HOUR - 1)].map((time) => new Date(time).toISOString());
    found = found.concat(assistant.readings(id, { from: earliest, to: latest, sensor }));
  }
  // Readings of one instant stay on one page.
  const cut = found[PAGE_ROWS]?.time;
  return { readings: cut ? found.filter(({ time }) => time < cut) : found, next: cut };
}
