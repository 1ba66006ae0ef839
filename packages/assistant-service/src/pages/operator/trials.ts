import {
  type Assistant,
  type Facility,
  type TrialInput,
  type TrialResult,
  trialResult,
} from "@counterplay/assistant-core";
import { addDays } from "@counterplay/calendar";
import { html, type Markup } from "@counterplay/charts";
import { Hono } from "hono";
import { limitBody } from "../../http/bodies.js";
import { capitalised, dayText, errorSizeText } from "../wording.js";
import { Fields, type FormState, form, numberIn, submit, suggestions, type Values } from "./form.js";
import { facilityPath, figures, section, tabPage } from "./layout.js";

export function trialPages(assistant: Assistant): Hono {
  function trialsPage(facility: Facility, state: FormState): string {
    const results = assistant
      .trials(facility.id)
      .map(({ id }) => trialView(facility, trialResult(assistant, facility.id, id)));
    return tabPage(facility, "/trials", [
      results.reverse(),
      section("Start a trial", trialForm(assistant, facility, state)),
    ]);
  }

  return new Hono()
    .get("/f/:id/trials", (context) => {
      const facility = assistant.facility(context.req.param("id"));
      const taken = [assistant.today(facility.id), ...assistant.trials(facility.id).map(({ end }) => end)].sort();
      const start = addDays(taken[taken.length - 1], 1);
      const second = facility.controller === "auto" ? "last-week" : "auto";
      return context.html(trialsPage(facility, { values: { first: facility.controller, second, start, weeks: "12" } }));
    })
    .post("/f/:id/trials", limitBody("form"), (context) => {
      const facility = assistant.facility(context.req.param("id"));
      const create = ({ first, second, start, weeks }: Values): Response => {
        assistant.createTrial(facility.id, {
          controllers: [first, second],
          start,
          weeks: numberIn(weeks),
        } as TrialInput);
        return context.redirect(facilityPath(facility.id, "/trials"), 303);
      };
      return submit(context, create, (state) => trialsPage(facility, state));
    })
    .post("/f/:id/trials/:trial/cancel", (context) => {
      const { id, trial } = context.req.param();
      assistant.cancelTrial(id, Number(trial));
      return context.redirect(facilityPath(id, "/trials"), 303);
    });
}

function trialView(facility: Facility, { trial, state, errors, difference, interval, message }: TrialResult): Markup {
  const [start, end] = [trial.start, trial.end].map((date) => dayText(date, "d LLLL y"));
  const range = interval
    ? `95% interval ${errorSizeText(interval.low)} to ${errorSizeText(interval.high)}`
    : "no interval yet";
  return section(
    trial.controllers.join(" against "),
    html`<p class="soft">${capitalised(state)}: ${trial.weeks} weeks, from ${start} to ${end}</p><p>${message}</p>`,
    errors &&
      difference !== null &&
      figures([
        ...trial.controllers.map(
          (name, arm) => [`Error of ${name}`, errorSizeText(errors[arm]), "people a slot"] as const,
        ),
        ["Difference", errorSizeText(difference), range],
      ]),
    state !== "finished" &&
      form(
        `${facilityPath(facility.id, "/trials")}/${trial.id}/cancel`,
        { values: {} },
        "Cancel trial",
        html`<p><label><input type="checkbox" required> End this trial now, and keep only the pairs of weeks that have
ended</label></p>`,
      ),
  );
}

function trialForm(assistant: Assistant, { id }: Facility, state: FormState): Markup {
  const fields = new Fields(state.values);
  const content = html`<p>Two controllers take turns in whole weeks, drawn at random, to show which forecasts better
while visitors react to it.</p><div class="fields">
${fields.input("first", "First controller", html`required list="controllers"`)}
${fields.input("second", "Second controller", html`required list="controllers"`)}
${fields.input("start", "First day", html`type="date" required`)}
${fields.input("weeks", "Weeks", html`type="number" min="2" step="2" required`, "An even number. A verdict takes 8 or more.")}
</div>${suggestions("controllers", assistant.controllers())}`;
  return form(facilityPath(id, "/trials"), state, "Start trial", content);
}
