import { type ControllerCatalogue, controllerByName } from "@counterplay/assistant-controllers";
import {
  ConflictError,
  type Facility,
  type FacilityInput,
  facilityIdSchema,
  facilitySchema,
  type Holidays,
  LIMITS,
  NotFoundError,
  Timetable,
  type Trial,
} from "@counterplay/assistant-facility";
import { type Database, DocumentStore } from "@counterplay/assistant-store";
import { quote } from "@counterplay/checks";
import { publicHolidays } from "@counterplay/counts";
import { checkShape } from "@counterplay/documents";
import { LiveFacility } from "../forecasting/live-facility.js";
import { History } from "../history/history.js";
import { isDoor } from "../history/rhythm.js";

/** Holidays are looked up once, from this year to so many ahead, and then stored. */
const HOLIDAY_YEARS = { first: 2000, ahead: 20 };

/** The facilities at work, and the changes to that list. */
export class Facilities {
  readonly byId = new Map<string, LiveFacility>();
  readonly documents: DocumentStore<Facility, Trial>;
  private readonly holidays = new Map<string, Holidays>();

  constructor(
    private readonly db: Database,
    readonly now: () => number,
    readonly catalogue: ControllerCatalogue,
    private readonly onError: (error: unknown, facilityId: string) => void,
  ) {
    this.documents = new DocumentStore(db);
    for (const { facility, holidays } of this.documents.facilities()) this.start(new Timetable(facility, holidays));
  }

  get(id: string): LiveFacility {
    const found = this.byId.get(id);
    if (found) return found;
    throw noSuchFacility(id);
  }

  async loadHolidays(settings: FacilityInput): Promise<void> {
    const place = checkSettings(settings).holidays;
    if (!place || this.holidays.has(place)) return;
    const lastYear = new Date(this.now()).getUTCFullYear() + HOLIDAY_YEARS.ahead;
    this.holidays.set(place, Object.fromEntries(await publicHolidays(place, HOLIDAY_YEARS.first, lastYear)));
  }

  put(id: string, settings: FacilityInput): LiveFacility {
    const facility = { id: checkId(id), ...checkSettings(settings) };
    const known = this.byId.get(id);
    const timetable = new Timetable(facility, this.holidaysOf(facility, known));
    controllerByName(facility.controller, { catalogue: this.catalogue });
    const store = (): void => this.documents.putFacility(facility, timetable.calendar.holidays);
    if (!known) {
      if (this.byId.size >= LIMITS.facilities) {
        throw new ConflictError(`This server has ${LIMITS.facilities} facilities, which is the limit. Use another.`);
      }
      store();
      return this.start(timetable);
    }
    if (facility.aggregate === "sum" && known.history.sensors.all().some(isDoor)) {
      const problem = "This facility has door counters, which give the people present.";
      throw new ConflictError(`${problem} Keep the aggregate at mean.`, { option: "aggregate" });
    }
    known.write(() => {
      store();
      return known.history.prepareFor(timetable);
    });
    known.history.timetable = timetable;
    known.failure = undefined;
    known.catchUpSoon();
    return known;
  }

  rename(id: string, newId: string): LiveFacility {
    const old = this.get(id);
    if (checkId(newId) === id) return old;
    if (this.byId.has(newId)) throw new ConflictError(`There is a facility ${quote(newId)} already. Give another id.`);
    const timetable = new Timetable({ ...old.facility, id: newId }, old.history.timetable.calendar.holidays);
    this.db.transaction(() => {
      this.documents.moveFacility(id, newId);
      this.documents.putFacility(timetable.facility, timetable.calendar.holidays);
    });
    this.end(old);
    const renamed = this.start(timetable);
    renamed.catchUpSoon();
    return renamed;
  }

  remove(id: string): void {
    const live = this.get(id);
    this.db.transaction(() => this.documents.removeFacility(id));
    this.end(live);
  }

  private holidaysOf({ holidays: place }: Facility, known?: LiveFacility): Holidays {
    if (!place) return {};
    const loaded = this.holidays.get(place);
    if (loaded) return loaded;
    if (known?.facility.holidays === place) return known.history.timetable.calendar.holidays;
    throw new ConflictError("Holidays have to be looked up first. Use saveFacility in place of putFacility.");
  }

  private start(timetable: Timetable): LiveFacility {
    const { id } = timetable.facility;
    const history = new History(this.db, timetable, this.now);
    const live = new LiveFacility(history, this.documents.trials(id), this.catalogue, (error) =>
      this.onError(error, id),
    );
    this.byId.set(id, live);
    return live;
  }

  private end(live: LiveFacility): void {
    live.stop();
    this.byId.delete(live.facility.id);
  }
}

export function noSuchFacility(id: string): NotFoundError {
  return new NotFoundError(`There is no facility ${quote(id)}. Check the id, or set the facility up first.`);
}

function checkId(id: string): string {
  return checkShape({ name: "The facility's id", schema: facilityIdSchema }, id);
}

function checkSettings(settings: FacilityInput): Omit<Facility, "id"> {
  return checkShape({ name: "the facility", schema: facilitySchema }, settings);
}
