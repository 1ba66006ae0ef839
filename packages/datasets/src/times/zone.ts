import { InputError, quote } from "@counterplay/checks";
import { DAY, MINUTE } from "./clock.js";

export interface Zone {
  readonly name: string;
  /** Minutes ahead of UTC at an instant. */
  offset(instant: number): number;
}

export async function loadZone(name: string, option = "--zone"): Promise<Zone> {
  const { Info } = await import("luxon");
  const zone = Info.normalizeZone(String(name));
  if (!zone.isValid)
    throw new InputError(`${option} ${quote(name)} is not a time zone. Give one such as Europe/Berlin.`);
  const known = new Map<number, number>();
  const atStartOf = (instant: number, period: number): number => {
    const start = Math.floor(instant / period) * period;
    const offset = known.get(start) ?? zone.offset(start);
    known.set(start, offset);
    return offset;
  };
  // Asking the zone is slow, and only on the day of a change does the time of day matter.
  const offset = (instant: number): number => {
    const atMidnight = atStartOf(instant, DAY);
    return atMidnight === atStartOf(instant + DAY, DAY) ? atMidnight : atStartOf(instant, 15 * MINUTE);
  };
  return { name, offset };
}

/** When clocks showed this time: never in a skipped hour, and twice, the earlier first, in a repeated one. */
export function instantsOf(time: number, zone: Zone): number[] {
  const [before, after] = [zone.offset(time - DAY), zone.offset(time + DAY)];
  if (before === after) return [time - before * MINUTE];
  return [before, after]
    .filter((offset) => zone.offset(time - offset * MINUTE) === offset)
    .map((at) => time - at * MINUTE);
}
