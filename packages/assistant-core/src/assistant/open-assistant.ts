import { controllerByName } from "@counterplay/assistant-controllers";
import { dateOf, dayOf } from "@counterplay/calendar";
import { checkKeys, InputError, isInputError, quote } from "@counterplay/checks";
import { checkShape } from "@counterplay/documents";
import { defaultCatalogue } from "@counterplay/runner";
import { ConflictError, NotFoundError } from "../facility/errors.js";
import { LIMITS } from "../facility/limits.js";
import type { Facility, Trial } from "../facility/records.js";
import { facilityIdSchema, facilitySchema } from "../facility/schemas.js";
import { checkDay, FIRST_DAY, instantsOf } from "../facility/times.js";
import { Timetable } from "../facility/timetable.js";
import type { TimeRange } from "../facility/types.js";
import { controllersOnOffer } from "../forecasting/controllers.js";
import { LiveFacility } from "../forecasting/live-facility.js";
import { override, publish, shownOn } from "../forecasting/publishing.js";
import { Schedule } from "../forecasting/schedule.js";
import { cutShort, planTrial } from "../forecasting/trials.js";
import { type Batch, batchesOfRows, batchOfColumns, columnsOf, readingOf, rowsOf } from "../history/batches.js";
import { History } from "../history/history.js";
import { Database } from "../store/database.js";
import { DocumentStore } from "../store/documents.js";
import type { Assistant, AssistantOptions } from "./assistant.js";

export function openAssistant(options: AssistantOptions): Assistant {
  checkKeys("openAssistant", options, ["db", "now", "catalogue", "onError"]);
  const { db: file, now = Date.now, catalogue = defaultCatalogue, onError = printError } = options;
  const db = new Database(file);
  const documents = new DocumentStore<Facility, Trial>(db);
  const facilities = new Map<string, LiveFacility>();
  let schedule: Schedule | undefined;

  const addFacility = (timetable: Timetable): void => {
    const { id } = timetable.facility;
    facilities.set(
      id,
      new LiveFacility(new History(db, timetable), documents.trials(id), now, catalogue, (error) => onError(error, id)),
    );
  };
  const live = (id: string): LiveFacility => {
    const found = facilities.get(id);
    if (!found)
      throw new NotFoundError(`There is no facility ${quote(id)}. Check the id, or set the facility up first.`);
    return found;
  };
  const history = (id: string): History => live(id).history;
  const within = (id: string, range: TimeRange = {}): Parameters<typeof rowsOf> => [
    history(id).sensors.all(),
    ...instantsOf(range, history(id).timetable.clock),
  ];
  const store = (id: string, batches: readonly Batch[]): number => {
    let moved = 0;
    live(id).write(() => {
      const stored = history(id).store(batches);
      moved = stored.moved;
      return stored.firstDay;
    });
    return moved;
  };
  for (const facility of documents.facilities()) addFacility(new Timetable(facility));

  return {
    now,
    setting: (key) => documents.setting(key),
    setSetting: (key, value) => documents.setSetting(key, value),
    controllers: () => controllersOnOffer(catalogue),

    facilities: () => [...facilities.keys()].sort().map((id) => live(id).facility),
    facility: (id) => live(id).facility,
    putFacility(id, settings) {
      checkShape({ name: "The facility's id", schema: facilityIdSchema }, id);
      const timetable = new Timetable({
        id,
        ...checkShape({ name: "the facility", schema: facilitySchema }, settings),
      });
      controllerByName(timetable.facility.controller, { catalogue });
      const known = facilities.get(id);
      if (known) {
        known.write(() => {
          documents.putFacility(timetable.facility);
          return known.history.prepareFor(timetable);
        });
        known.history.timetable = timetable;
        known.failure = undefined;
        schedule?.renew(known);
      } else {
        if (facilities.size >= LIMITS.facilities) {
          throw new ConflictError(`This server has ${LIMITS.facilities} facilities, which is the limit. Use another.`);
        }
        documents.putFacility(timetable.facility);
        addFacility(timetable);
      }
      return timetable.facility;
    },
    revision: (id) => live(id).revision,
    today: (id) => dateOf(live(id).today()),
    hours: (id, date) => history(id).timetable.hours(checkDay(date)),
    openSlots: (id, date) => history(id).timetable.openSlots(checkDay(date)),

    addReadings(id, readings) {
      store(id, batchesOfRows(readings, history(id).timetable.clock, now()));
      return readings.length;
    },
    addColumns(id, ...parts) {
      const batches = parts.map((columns) => batchOfColumns(columns, now()));
      return { moved: store(id, batches) };
    },
    sensors: (id) =>
      history(id)
        .sensors.all()
        .flatMap(({ sensor }) => sensor || []),
    readings: (id, range) => rowsOf(...within(id, range)),
    columns: (id, range) => columnsOf(...within(id, range)),
    latestReading(id) {
      const last = history(id).sensors.last(now());
      return last && readingOf(last.time, last.value, last.sensor);
    },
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

    publish: async (id, date) => publish(live(id), checkDay(date)),
    override: (id, date, input) => override(live(id), checkDay(date), input),
    forecast: (id, date) => shownOn(live(id), checkDay(date)),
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
    async caughtUp(id) {
      while (!(await live(id).catchUp()));
    },

    createTrial(id, input) {
      const found = live(id);
      const trial = { id: 0, ...planTrial(input, found.trials, now()) };
      for (const name of trial.controllers) controllerByName(name, { catalogue });
      found.write(() => {
        const published = found.history.forecasts.latest(dayOf(trial.start), dayOf(trial.end))?.forecast;
        if (published) throw new ConflictError(`${published.date} is already published. Start the trial after it.`);
        trial.id = documents.nextTrialId(id);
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
      const started = new Schedule(facilities);
      schedule = started;
      await started.round();
      return () => started.stop();
    },
    close() {
      schedule?.stop();
      for (const each of facilities.values()) each.stop();
      db.close();
    },
  };
}

function printError(error: unknown, facilityId: string): void {
  console.error(`Background work for ${facilityId} failed:`, error);
}
