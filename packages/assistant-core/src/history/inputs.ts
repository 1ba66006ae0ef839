import type { DayContext } from "@counterplay/assistant-controllers";
import {
  checkDay,
  type DayInputs,
  dayInputsSchema,
  type InputsByDate,
  LIMITS,
  type Timetable,
} from "@counterplay/assistant-facility";
import type { DayNoteStore } from "@counterplay/assistant-store";
import { DAY_MINUTES, minutesOf } from "@counterplay/calendar";
import { InputError, quote } from "@counterplay/checks";
import { min } from "d3-array";

/** Within a transaction. Merges by name, and gives the first day that changed, if any. */
export function storeInputs(store: DayNoteStore<DayInputs>, byDate: InputsByDate): number | undefined {
  const remedy = 'Send inputs by date, as in {"2027-03-01": {"rain": 2.5}}.';
  if (typeof byDate !== "object" || byDate === null || Array.isArray(byDate)) {
    throw new InputError(`The inputs are ${quote(byDate)}. ${remedy}`);
  }
  const changed = Object.entries(byDate).flatMap(([date, given]) => {
    const day = checkDay(date, "Each key of the inputs");
    const { data } = dayInputsSchema.safeParse(given);
    if (!data)
      throw new InputError(`The inputs of ${date} must be ${dayInputsSchema.description}. Nothing was stored.`);
    const old = store.get(day) ?? {};
    const merged = Object.fromEntries(Object.entries({ ...old, ...data }).filter(([, value]) => value !== null));
    if (Object.keys(merged).length > LIMITS.inputs) {
      throw new InputError(`${date} would have more than ${LIMITS.inputs} inputs. Remove some with null.`);
    }
    if (JSON.stringify(merged) === JSON.stringify(old)) return [];
    store.set(day, merged);
    return [day];
  });
  return min(changed);
}

/** A slot takes the latest value given by its middle, or else the day's first. */
export function inputsOnSlots({ minutes, facility }: Timetable, inputs: DayInputs): DayContext["inputs"] {
  const onSlots = (byTime: Record<string, number>): (number | null)[] => {
    const points = Object.keys(byTime)
      .sort()
      .map((time) => ({ minute: minutesOf(time), value: byTime[time] }));
    return minutes.map((start) => {
      const middle = Math.min(DAY_MINUTES, start + facility.slotMinutes / 2);
      return (points.findLast(({ minute }) => minute <= middle) ?? points[0])?.value ?? null;
    });
  };
  return Object.fromEntries(
    Object.entries(inputs).map(([name, value]) => [name, typeof value === "number" ? value : onSlots(value ?? {})]),
  );
}
