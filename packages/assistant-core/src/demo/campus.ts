import type { FacilityInput, SensorInput, SentReading } from "@counterplay/assistant-facility";
import { addDays, dayOf, HOUR, MINUTE, weekdayOf } from "@counterplay/calendar";
import { createRng } from "@counterplay/rng";
import { sum } from "d3-array";
import type { Assistant } from "../assistant/assistant.js";
import { addCafeteria } from "./cafeteria.js";

const PAST_DAYS = 21;
const STEP = 5 * MINUTE;
const TICK_MILLISECONDS = 10_000;
const SATURDAY = 5;

/** A place whose visitors pay no heed to forecasts. */
interface Place {
  readonly id: string;
  readonly settings: Omit<FacilityInput, "zone" | "slotMinutes">;
  readonly sensors: readonly SensorInput[];
  /** Each crowd's hour of the day, its spread in hours, and its size. */
  readonly crowds: readonly (readonly [number, number, number])[];
}

const PLACES: readonly Place[] = [
  {
    id: "library",
    settings: { name: "Simulated library", group: "Study", opens: "08:00", closes: "22:00", capacity: 300 },
    sensors: [{ id: "ground-floor" }, { id: "upper-floor" }],
    crowds: [
      [11, 2, 170],
      [15.5, 3, 230],
    ],
  },
  {
    id: "gym",
    settings: { name: "Simulated gym", group: "Sport", opens: "07:00", closes: "22:00", capacity: 90 },
    sensors: [
      { id: "entrance", kind: "in" },
      { id: "exit", kind: "out" },
    ],
    crowds: [
      [8.5, 1, 30],
      [12.5, 1.5, 25],
      [18, 2, 75],
    ],
  },
  {
    id: "restaurant",
    settings: {
      name: "Simulated restaurant",
      group: "Food",
      opens: "11:30",
      closes: "21:00",
      breaks: [{ from: "14:30", to: "17:30" }],
      hideCount: true,
    },
    sensors: [{ id: "camera" }],
    crowds: [
      [12.8, 1, 70],
      [19, 1.2, 50],
    ],
  },
];

/**
 * Adds a small simulated campus with its past. Its sensors go on sending until the function that this resolves with is
 * called, which must be before the assistant is closed.
 */
export async function startDemo(assistant: Assistant): Promise<() => void> {
  const zone = zoneAtNoon(assistant.now());
  const senders = [addCafeteria(assistant, zone), ...PLACES.map((place) => addPlace(assistant, place, zone))];
  const catchUp = async (): Promise<void> => {
    for (const send of senders) await send();
  };
  await catchUp();
  for (const { id } of assistant.facilities()) await assistant.refresh(id);

  let isStopped = false;
  let timer: NodeJS.Timeout;
  const wait = (): void => {
    if (!isStopped) timer = setTimeout(() => catchUp().catch(report).then(wait), TICK_MILLISECONDS).unref();
  };
  const report = (error: unknown): void => {
    if (!isStopped) console.error("A simulated sensor failed:", error);
  };
  wait();
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}

/** A zone in which it is between noon and one, so that the demo starts during lunch. */
function zoneAtNoon(now: number): string {
  // These names count hours behind UTC.
  const behind = new Date(now).getUTCHours() - 12;
  return `Etc/GMT${behind < 0 ? "" : "+"}${behind}`;
}

/** Gives a function that sends the readings that have fallen due since its last call. */
function addPlace(assistant: Assistant, place: Place, zone: string): () => void {
  const { id, settings, sensors } = place;
  assistant.putFacility(id, { ...settings, zone, slotMinutes: 30 });
  for (const sensor of sensors) assistant.addSensor(id, sensor);
  let date = addDays(assistant.today(id), -PAST_DAYS);
  let sentUntil = 0;
  return () => {
    const now = assistant.now();
    const today = assistant.today(id);
    for (; ; date = addDays(date, 1)) {
      const due = readingsOn(assistant, place, date).filter(({ time }) => time > sentUntil && time <= now);
      if (due.length > 0) assistant.addReadings(id, due);
      if (date >= today) break;
    }
    sentUntil = now;
  };
}

function readingsOn(
  assistant: Assistant,
  { id, sensors, crowds }: Place,
  date: string,
): (SentReading & { time: number })[] {
  const rng = createRng(dayOf(date)).child(id);
  const level = (weekdayOf(dayOf(date)) < SATURDAY ? 1 : 0.5) * (0.85 + 0.3 * rng.uniform());
  const slots = assistant.openSlots(id, date);
  const [opens, closes] = [slots[0].from, slots[slots.length - 1].to];
  const firstHour = (assistant.hours(id, date)?.opens ?? 0) / 60;
  let before = 0;
  return Array.from({ length: (closes - opens) / STEP + 1 }, (_, step) => {
    const time = opens + step * STEP;
    const hour = firstHour + (time - opens) / HOUR;
    const usual = sum(crowds, ([peak, spread, size]) => size * Math.exp(-(((hour - peak) / spread) ** 2)));
    const present = time < closes ? Math.round(level * usual * (0.95 + 0.1 * rng.uniform())) : 0;
    const values = {
      present: Math.round(present / sensors.length),
      in: Math.max(0, present - before),
      out: Math.max(0, before - present),
    };
    before = present;
    return sensors.map(({ id: sensor, kind = "present" }) => ({ time, sensor, value: values[kind] }));
  }).flat();
}
