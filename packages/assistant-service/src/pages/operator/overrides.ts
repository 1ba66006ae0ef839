import { type Assistant, type ForecastSlot, overrideSchema, type PublishedForecast } from "@counterplay/assistant-core";
import { html, type Markup } from "@counterplay/charts";
import { z } from "zod";
import { startMinutes } from "../times.js";
import { COUNT, fieldError, numberIn, textIn } from "./fields.js";
import { Form, type Refused, type Values } from "./form.js";
import { StaleFormError } from "./submit.js";
import { clockText } from "./wording.js";

const PERCENT = z.number().min(0).max(10_000).describe("a number from 0 to 10,000");
const REASON_HINT = "It goes on the record. Visitors do not see it.";

/** Scales a stretch of the original forecast, and says what it did. */
export function scale(assistant: Assistant, id: string, date: string, typed: Values): string {
  const shown = assistant.forecast(id, date);
  const { starts = [], ends = [] } = shown ? edgesOf(shown) : {};
  const { from = "", to = "" } = typed;
  if (!starts.includes(from)) throw fieldError("from", "is not the start of a slot on this day. Choose one.");
  if (ends.indexOf(to) < starts.indexOf(from)) throw fieldError("to", `must be after ${from}.`);
  const percent = numberIn(typed, "percent", PERCENT);
  const reason = textIn(typed, "reason", overrideSchema.shape.reason);
  assistant.override(id, date, { scale: { from, to, factor: percent / 100 }, reason });
  return `Overridden: from ${from} to ${to}, visitors now see ${percent}% of the original forecast.`;
}

function edgesOf({ slots, slotMinutes }: PublishedForecast): { starts: string[]; ends: string[] } {
  const starts = slots.map(({ start }) => start);
  const minutes = startMinutes(starts);
  return {
    starts,
    ends: minutes.map((minute, at) => clockText(Math.min(minute + slotMinutes, minutes[at + 1] ?? Infinity))),
  };
}

/** Sets each slot, and says what it did. */
export function overrideSlots(assistant: Assistant, id: string, date: string, typed: Values): string {
  // The form shows rounded numbers. A slot that was left alone keeps its exact forecast.
  const values = slotsAsLoaded(assistant, id, date, typed).map(({ forecast }, slot) => {
    const value = numberIn(typed, `slot${slot}`, COUNT);
    return value === Math.round(forecast) ? forecast : value;
  });
  assistant.override(id, date, { values, reason: textIn(typed, "reason", overrideSchema.shape.reason) });
  return "Overridden: visitors now see your numbers.";
}

/** The day's slots, unless they have changed since the form was drawn. */
function slotsAsLoaded(assistant: Assistant, id: string, date: string, typed: Values): readonly ForecastSlot[] {
  const slots = assistant.forecast(id, date)?.slots ?? [];
  const present = valuesOf(slots);
  if (typed.loaded === undefined || typed.loaded === present.loaded) return slots;
  const problem = "The forecast has changed since this page was loaded, so nothing was saved.";
  const kept = typed.starts === present.starts ? typed : { ...typed, ...present };
  throw new StaleFormError(`${problem} Check the values, and send them again.`, { ...kept, loaded: present.loaded });
}

/** The form's first values, with what they came from. */
function valuesOf(slots: readonly ForecastSlot[]): Values {
  return {
    ...Object.fromEntries(slots.map(({ forecast }, slot) => [`slot${slot}`, String(Math.round(forecast))])),
    starts: slots.map(({ start }) => start).join(),
    loaded: slots.map(({ start, forecast }) => `${start}=${forecast}`).join(),
  };
}

export function scaleForm(dayPath: string, shown: PublishedForecast, refused?: Refused): Markup {
  const { starts, ends } = edgesOf(shown);
  const form = new Form(`${dayPath}/scale`, { from: starts[0], to: ends.at(-1) }, refused);
  const times = (name: string, label: string, choices: string[]): Markup =>
    form.select(
      name,
      label,
      choices.map((time) => [time, time] as const),
    );
  return form.post("Scale", [
    html`<div class="fields week">${times("from", "From", starts)}${times("to", "Until", ends)}</div>`,
    form.input(
      "percent",
      "Percent of the forecast",
      html`type="number" min="0" step="any" required`,
      "150 is half as many again, and 50 is half.",
    ),
    form.input("reason", "Reason", html`required`, REASON_HINT),
  ]);
}

export function slotsForm(dayPath: string, slots: readonly ForecastSlot[], refused?: Refused): Markup {
  const form = new Form(`${dayPath}/override`, valuesOf(slots), refused);
  const inputs = slots.map(({ start }, slot) =>
    form.input(`slot${slot}`, start, html`type="number" min="0" step="any" required`),
  );
  const content = form.post("Override", [
    html`<fieldset><legend>People in each slot</legend><div class="fields slots">${inputs}</div></fieldset>`,
    form.input("reason", "Reason", html`required`, REASON_HINT),
    form.hidden("starts"),
    form.hidden("loaded"),
  ]);
  return html`<details${form.isRefused && " open"}><summary>Set each slot instead</summary>${content}</details>`;
}
