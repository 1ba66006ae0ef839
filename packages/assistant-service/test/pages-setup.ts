import { openAssistant } from "@counterplay/assistant-core";
import { addDays } from "@counterplay/calendar";
import { onTestFinished, vi } from "vitest";
import { createApp } from "../src/app.js";

export const TOKEN = "the-operators-token";
/** A Wednesday. */
export const TODAY = "2025-03-12";
export const CANTEEN = { name: "Main canteen", zone: "UTC", opens: "11:00", closes: "14:00", slotMinutes: 10 };

/** The whole app, on a clock that the test sets. */
export function setUp(time = `${TODAY}T12:20Z`, { catalogue, languages } = {}) {
  const clock = { time };
  const assistant = openAssistant({ db: ":memory:", now: () => Date.parse(clock.time), catalogue });
  onTestFinished(() => assistant.close());
  const onError = vi.fn();
  const app = createApp(assistant, { isToken: (token) => token === TOKEN, onError, languages });

  /** Adds readings for a day's open slots, by default with a peak of about 120 near the middle. */
  function count(date, value = (share) => 14 + 106 * Math.exp(-(((share - 0.45) / 0.24) ** 2))) {
    const slots = assistant.openSlots("canteen", date);
    const readings = slots.map(({ from }, slot) => ({
      time: new Date(from).toISOString(),
      value: Math.round(value(slot / slots.length, slot)),
    }));
    assistant.addReadings("canteen", readings);
  }

  /** A canteen whose forecast for today is yesterday's counts. */
  async function canteen(settings = {}, value = undefined) {
    assistant.putFacility("canteen", { ...CANTEEN, controller: "naive", ...settings });
    count(addDays(TODAY, -1), value);
    await assistant.publish("canteen", TODAY);
    await assistant.caughtUp("canteen");
  }

  /** Sends what a sensor would have sent each minute until now. */
  function send(values, sensor = undefined, id = "canteen") {
    const time = (at) => new Date(Date.parse(clock.time) - (values.length - 1 - at) * 60_000).toISOString();
    assistant.addReadings(
      id,
      values.map((value, at) => ({ time: time(at), value, sensor })),
    );
  }

  return { clock, assistant, app, onError, count, canteen, send };
}

/** A page's words, without its markup. */
export function wordsOf(page) {
  return page
    .replace(/<style>.*?<\/style>/gs, "")
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ");
}
