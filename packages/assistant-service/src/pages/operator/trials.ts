import {
  type Assistant,
  ConflictError,
  type Facility,
  type TrialInput,
  type TrialResult,
  trialResult,
  trialSchema,
} from "@counterplay/assistant-core";
import { addDays } from "@counterplay/calendar";
import { type Content, html, type Markup } from "@counterplay/charts";
import { Hono } from "hono";
import { limitBody } from "../../http/bodies.js";
import { controllerIn, controllerSuggestions } from "./controllers.js";
import { atField, fieldError, numberIn, textIn } from "./fields.js";
import { Form, type Refused, type Values } from "./form.js";
import { facilityPath, figures, type Page, section, show, table, tabPage } from "./layout.js";
import { done, submit } from "./submit.js";
import { capitalised, dayText, errorSizeText } from "./wording.js";

export function trialPages(assistant: Assistant): Hono {
  return new Hono()
    .get("/f/:id/trials", (context) => show(context, trialsPage(assistant, context.req.param("id"))))
    .post("/f/:id/trials", limitBody("form"), (context) => {
      const { id } = assistant.facility(context.req.param("id"));
      const create = (values: Values): Response => {
        const plan = planIn(assistant, values, assistant.today(id));
        const trial = atField("start", () => assistant.createTrial(id, plan), ConflictError);
        return done(context, facilityPath(id, "/trials"), `Trial ${trial.id} starts on ${dayText(trial.start)}.`);
      };
      return submit(context, create, (refused) => trialsPage(assistant, id, refused));
    })
    .post("/f/:id/trials/:trial/cancel", (context) => {
      const { id, trial } = context.req.param();
      assistant.cancelTrial(id, Number(trial));
      const isKept = assistant.trials(id).some((kept) => kept.id === Number(trial));
      const rest = isKept
        ? "The pairs of weeks that had ended are kept."
        : "No pair of weeks had ended, so it is gone.";
      return done(context, facilityPath(id, "/trials"), `Trial ${trial} is cancelled. ${rest}`);
    });
}

function planIn(assistant: Assistant, values: Values, today: string): TrialInput {
  const [first, second] = ["first", "second"].map((name) => controllerIn(assistant, values, name));
  if (first === second) throw fieldError("second", "is the same as the first. Choose another.");
  const start = textIn(values, "start", trialSchema.shape.start);
  if (start < today) throw fieldError("start", `is in the past. Choose a day after ${dayText(today, "d LLLL y")}.`);
  return { controllers: [first, second], start, weeks: numberIn(values, "weeks", trialSchema.shape.weeks) };
}

function trialsPage(assistant: Assistant, id: string, refused?: Refused): Page {
  const facility = assistant.facility(id);
  const results = assistant.trials(id).map((trial) => trialView(id, trialResult(assistant, id, trial.id)));
  return tabPage(facility, "/trials", [
    results.reverse(),
    section("Start a trial", trialForm(assistant, facility, refused)),
  ]);
}

function trialView(id: string, result: TrialResult): Markup {
  const { trial, state, message } = result;
  const [start, end] = [trial.start, trial.end].map((date) => dayText(date, "d LLLL y"));
  const cancel = new Form(`${facilityPath(id, "/trials")}/${trial.id}/cancel`);
  const sure = "End this trial now, and keep only the pairs of weeks that have ended";
  return section(
    `Trial ${trial.id}: ${trial.controllers.join(" against ")}`,
    html`<p class="soft">${capitalised(state)}: ${trial.weeks} weeks, from ${start} to ${end}</p><p>${message}</p>`,
    numbersView(result),
    (state === "planned" || state === "running") &&
      cancel.post("Cancel trial", cancel.checkbox("sure", sure, html`required`), { look: "plain" }),
  );
}

function numbersView({ trial, pairs, errors, difference, interval }: TrialResult): Content {
  if (!errors || difference === null) return undefined;
  const range = interval && `95% interval ${errorSizeText(interval.low)} to ${errorSizeText(interval.high)}`;
  const names = trial.controllers.map((name) => `Error of ${name}`);
  const rows = pairs.map((pair) => [dayText(pair.start, "d LLL y"), pair.slots, ...pair.errors.map(errorSizeText)]);
  return [
    figures([
      ...names.map((name, arm) => [name, errorSizeText(errors[arm]), "people a slot"] as const),
      ["Difference", errorSizeText(difference), range ?? "no interval yet"],
      ["Pairs of weeks", pairs.length, `of ${trial.weeks / 2}`],
    ]),
    table(`The pairs of weeks of trial ${trial.id}`, ["Two weeks from", "Slots", ...names], rows),
  ];
}

function trialForm(assistant: Assistant, { id, controller }: Facility, refused?: Refused): Markup {
  const taken = [assistant.today(id), ...assistant.trials(id).map(({ end }) => end)].sort();
  const start = addDays(taken[taken.length - 1], 1);
  const first = { first: controller, second: controller === "auto" ? "last-week" : "auto", start, weeks: "12" };
  const form = new Form(facilityPath(id, "/trials"), first, refused);
  const content = html`<p>Two controllers take turns in whole weeks, drawn at random, to show which forecasts better
while visitors react to it.</p><div class="fields">
${form.input("first", "First controller", html`required list="controllers"`)}
${form.input("second", "Second controller", html`required list="controllers"`)}
${form.input("start", "First day", html`type="date" required`)}
${form.input("weeks", "Weeks", html`type="number" min="2" step="2" required`, "An even number. A verdict takes 8 or more.")}
</div>${controllerSuggestions(assistant)}`;
  return form.post("Start trial", content);
}
