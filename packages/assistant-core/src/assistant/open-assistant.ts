import { controllerByName } from "@counterplay/assistant-controllers";
import {
  ConflictError,
  checkDay,
  type Facility,
  type FacilityInput,
  FIRST_DAY,
  LIMITS,
  NotFoundError,
} from "@counterplay/assistant-facility";
import { Database } from "@counterplay/assistant-store";
import { dateOf, dayOf } from "@counterplay/calendar";
import { checkKeys, InputError, isInputError } from "@counterplay/checks";
import { defaultCatalogue } from "@counterplay/runner";
import { controllersOnOffer } from "../forecasting/controllers.js";
import type { LiveFacility } from "../forecasting/live-facility.js";
import { originalOn, override, publish, shownOn, withdrawOverride } from "../forecasting/publishing.js";
import { recordRevision, revise } from "../forecasting/revising.js";
import { publishToday, Schedule } from "../forecasting/schedule.js";
import { cutShort, planTrial } from "../forecasting/trials.js";
import type { History } from "../history/history.js";
import { currentOf } from "../public/current.js";
import { outlookOf } from "../public/outlook.js";
import type { Assistant, AssistantOptions } from "./assistant.js";
import { Facilities, noSuchFacility } from "./facilities.js";
import { readingMethods } from "./reading-methods.js";
import { sensorMethods } from "./sensor-methods.js";

export function openAssistant(options: AssistantOptions): Assistant {
  checkKeys("openAssistant", options, ["db", "now", "catalogue", "onError"]);
  const { db: file, now = Date.now, catalogue = defaultCatalogue, onError = printError } = options;
  const db = new Database(file);
  const facilities = new Facilities(db, now, catalogue, onError);
  const { documents, byId } = facilities;
  let schedule: Schedule | undefined;

  const live = (id: string): LiveFacility => facilities.get(id);
  const history = (id: string): History => live(id).history;
  const inOrder = (): LiveFacility[] => [...byId.keys()].sort().map(live);
  const putFacility = (id: string, settings: FacilityInput): Facility => {
    const found = facilities.put(id, settings);
    schedule?.renew(found);
    return found.facility;
  };
  const caughtUp = async (id: string): Promise<void> => {
    while (!(await live(id).catchUp()));
  };

  return {
    ...readingMethods(facilities),
    ...sensorMethods(facilities),
    now,
    setting: (key) => documents.setting(key),
    setSetting: (key, value) => documents.setSetting(key, value),
    controllers: () => controllersOnOffer(catalogue),

    facilities: () => inOrder().map(({ facility }) => facility),
    facility: (id) => live(id).facility,
    publicFacility(id) {
      if (live(id).facility.hidden) throw noSuchFacility(id);
      return live(id).facility;
    },
    putFacility,
    async saveFacility(id, settings) {
      await facilities.loadHolidays(settings);
      return putFacility(id, settings);
    },
    renameFacility: (id, newId) => facilities.rename(id, newId).facility,
    deleteFacility: (id) => facilities.remove(id),
    revision: (id) => live(id).revision,
    today: (id) => dateOf(live(id).today()),
    hours: (id, date) => history(id).timetable.hours(checkDay(date)),
    openSlots: (id, date) => history(id).timetable.openSlots(checkDay(date)),
    isOpenAt: (id, instant) => history(id).timetable.isOpenAt(instant),
    occasion: (id, date) => history(id).timetable.calendar.occasion(checkDay(date)),

    usualPeak: (id) => live(id).usualPeak(),
    span(id) {
      const [first, last] = history(id).span().map(dateOf);
      return first === undefined ? undefined : { first, last };
    },
    days(id, from, to) {
      const found = history(id);
      const first = checkDay(from, "from");
      const length = checkDay(to, "to") - first + 1;
      if (length < 1 || length > LIMITS.days) {
        throw new InputError(`The range from ${from} to ${to} must hold 1 to ${LIMITS.days} days. Change from or to.`);
      }
      return Array.from({ length }, (_, day) => found.day(first + day));
    },

    current: (id) => currentOf(live(id)),
    outlook: (id, days = 7) => outlookOf(live(id), days),
    async upToDate(id) {
      await live(id).waitForLearning();
      revise(live(id));
    },
    async refresh(id) {
      await publishToday(live(id));
      await caughtUp(id);
      revise(live(id));
      recordRevision(live(id));
    },

    publish: async (id, date) => publish(live(id), checkDay(date)),
    override: (id, date, input) => override(live(id), checkDay(date), input),
    withdrawOverride: (id, date) => withdrawOverride(live(id), checkDay(date)),
    forecast: (id, date) => shownOn(live(id), checkDay(date)),
    originalForecast: (id, date) => originalOn(live(id), checkDay(date)),
    latestForecast(id, date) {
      const latest = history(id).forecasts.latest(FIRST_DAY, checkDay(date));
      return latest && shownOn(live(id), dayOf(latest.forecast.date));
    },
    forecastRecords: (id, from = LIMITS.firstDate, to = LIMITS.lastDate) =>
      history(id)
        .forecasts.all(checkDay(from, "from"), checkDay(to, "to"))
        .map(({ forecast }) => forecast),
    failure(id) {
      const { day, error } = live(id).failure ?? {};
      return day === live(id).today() && isInputError(error) ? error : undefined;
    },
    caughtUp,

    createTrial(id, input) {
      const found = live(id);
      const trial = { id: 0, ...planTrial(input, found.trials, now()) };
      for (const name of trial.controllers) controllerByName(name, { catalogue });
      found.write(() => {
        const published = found.history.forecasts.latest(dayOf(trial.start), dayOf(trial.end))?.forecast;
        if (published) throw new ConflictError(`${published.date} is already published. Start the trial after it.`);
        trial.id = db.next(id, "trials");
        documents.addTrial(id, trial);
        return undefined;
      });
      found.trials.push(trial);
      return trial;
    },
    cancelTrial(id, trialId) {
      const found = live(id);
      const at = found.trials.findIndex((trial) => trial.id === trialId);
      if (at < 0) throw new NotFoundError(`Facility ${id} has no such trial. Check the list of its trials.`);
      const rest = cutShort(found.trials[at], found.today());
      found.write(() => {
        documents.removeTrial(id, trialId);
        if (rest) documents.addTrial(id, rest);
        return undefined;
      });
      found.failure = undefined;
      found.trials.splice(at, 1, ...(rest ? [rest] : []));
    },
    trials: (id) => [...live(id).trials],

    async startSchedule() {
      schedule?.stop();
      // Visitors then find both ready.
      const started = new Schedule(byId, (each) => [currentOf(each), outlookOf(each, 1)]);
      schedule = started;
      await started.round();
      return () => started.stop();
    },
    close() {
      schedule?.stop();
      for (const each of byId.values()) each.stop();
      db.close();
    },
  };
}

function printError(error: unknown, facilityId: string): void {
  console.error(`Background work for ${facilityId} failed:`, error);
}
