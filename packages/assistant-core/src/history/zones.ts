import {
  type Block,
  END_OF_TIME,
  inOrder,
  LOCAL,
  placesOf,
  type ReadingStore,
  SHOWN,
  VALUE,
  type WallReading,
  type ZoneStore,
} from "@counterplay/assistant-store";
import { WallClock } from "@counterplay/calendar";
import { IANAZone } from "luxon";

/** An earlier copy repeats this many of a file's changes of count, and this share, which lets a log grow a little. */
const COPY = { changes: 3, share: 0.75 };

/**
 * Gives the readings that came as wall-clock times the same times on another clock. One that the new clock skips, or
 * whose instant is taken, is set aside until the zone changes again, so that a change can be taken back.
 */
export function moveLocalReadings(readings: ReadingStore, zones: ZoneStore, from: WallClock, to: WallClock): void {
  const local = readings
    .take((block, at) => block[at + LOCAL] === 1)
    .flatMap((block) => placesOf(block).map((at) => onWall(block, at, from)));
  const taken = new Set(valuesByTime(readings, 0, END_OF_TIME).keys());
  const placed: number[] = [];
  const unplaced = [...local, ...zones.unplaced(readings.sensor)].filter(([wall, passing, value, shown]) => {
    const time = to.instants(wall)[passing];
    if (time === undefined || taken.has(time)) return true;
    taken.add(time);
    placed.push(time, value, shown, 1);
    return false;
  });
  readings.write(inOrder(Float64Array.from(placed)));
  zones.setUnplaced(readings.sensor, unplaced);
}

/**
 * Removes what an earlier import of the same file stored while its times were read in another zone, and returns those
 * readings. `zone` is the one in which they are read now, and `own` is the facility's.
 */
export function removeEarlierCopies(
  readings: ReadingStore,
  zones: ZoneStore,
  file: Block,
  zone: string,
  own: string,
): Block[] {
  const others = [...new Set([own, ...zones.used()])].filter((other) => other !== zone);
  if (others.length === 0) return [];
  const clock = new WallClock(IANAZone.create(zone));
  const written = placesOf(file).map((at) => ({ time: file[at], reading: onWall(file, at, clock) }));
  return others.flatMap((other) => {
    const otherClock = new WallClock(IANAZone.create(other));
    const rows = written.flatMap(({ time, reading: [wall, passing, value] }) => {
      const earlier = otherClock.instants(wall)[passing];
      return earlier === undefined || earlier === time ? [] : [{ time: earlier, value }];
    });
    if (rows.length === 0) return [];
    const stored = valuesByTime(readings, rows[0].time, rows[rows.length - 1].time);
    const isStored = ({ time, value }: { time: number; value: number }): boolean => Object.is(stored.get(time), value);
    // A steady count would match at any shift.
    const changes = rows.filter(({ value }, at) => !Object.is(value, rows[at - 1]?.value));
    if (changes.filter(isStored).length < Math.max(COPY.changes, COPY.share * changes.length)) return [];
    const copies = new Set(rows.filter(isStored).map(({ time }) => time));
    return readings.take((block, at) => copies.has(block[at]));
  });
}

function onWall(block: Block, at: number, clock: WallClock): WallReading {
  const wall = clock.wall(block[at]);
  return [wall, clock.instants(wall).indexOf(block[at]), block[at + VALUE], block[at + SHOWN]];
}

function valuesByTime(readings: ReadingStore, from: number, to: number): Map<number, number> {
  const values = new Map<number, number>();
  for (const block of readings.between(from, to)) {
    for (const at of placesOf(block)) values.set(block[at], block[at + VALUE]);
  }
  return values;
}
