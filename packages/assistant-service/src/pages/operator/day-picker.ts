import { dateSchema } from "@counterplay/assistant-core";
import { addDays } from "@counterplay/calendar";
import { type Content, html, type Markup } from "@counterplay/charts";
import { checkShape } from "@counterplay/documents";
import { Form } from "./form.js";

export function checkedDay(text: string): string {
  return checkShape({ name: "The day", schema: dateSchema }, text);
}

/** Chooses the day that a page shows. `more` are further fields for its address. */
export function dayPicker(path: string, date: string, more?: Content): Markup {
  const form = new Form(path, { date });
  const link = (days: number, text: string): Markup => html`<a href="${path}?date=${addDays(date, days)}">${text}</a>`;
  const steps = html`<p>${link(-1, "Day before")} · ${link(1, "Day after")}</p>`;
  return form.get("Show", [form.input("date", "Day", html`type="date" required`), more], steps);
}
