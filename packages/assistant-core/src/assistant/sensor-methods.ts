import { createHash, randomBytes } from "node:crypto";
import { ConflictError, NotFoundError, newSensorSchema } from "@counterplay/assistant-facility";
import { type ReadingStore, VALUE } from "@counterplay/assistant-store";
import { quote } from "@counterplay/checks";
import { checkShape } from "@counterplay/documents";
import { readingOf } from "../history/batches.js";
import { conditionOf } from "../history/live-count.js";
import type { SensorMethods } from "./assistant.js";
import type { Facilities } from "./facilities.js";

/** A new token or key of 256 random bits. */
export function makeToken(): string {
  return randomBytes(32).toString("hex");
}

/** The form in which a token or key is stored. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

export function sensorMethods(facilities: Facilities): SensorMethods {
  const { now } = facilities;
  const all = (id: string): readonly ReadingStore[] => facilities.get(id).history.sensors.all();

  return {
    sensors: (id) => all(id).flatMap(({ sensor }) => sensor || []),
    sensorStates: (id) =>
      all(id).map((readings) => {
        const { sensor, setup } = readings;
        const { status, last, clockAhead } = conditionOf(readings, now());
        return {
          id: sensor,
          kind: setup?.kind ?? "present",
          cumulative: setup?.cumulative ?? false,
          key: !setup ? "none" : hasKey(readings) ? "active" : "withdrawn",
          status,
          clockAhead,
          latest: last ? readingOf(last[0], last[VALUE], sensor) : null,
        };
      }),
    addSensor(id, input) {
      const live = facilities.get(id);
      const { history } = live;
      const { id: sensor, kind, cumulative } = checkShape({ name: "the sensor", schema: newSensorSchema }, input);
      const known = all(id).find((each) => each.sensor === sensor);
      if (known && hasKey(known)) {
        throw new ConflictError(`${quote(sensor)} has a key already. Withdraw it first.`, { option: "id" });
      }
      if (kind !== "present" && live.facility.aggregate === "sum") {
        const problem = "Door counters give the people present, but this facility sums arrivals.";
        throw new ConflictError(`${problem} Set its aggregate to mean, or use the kind present.`, { option: "kind" });
      }
      if (cumulative && kind === "present") {
        throw new ConflictError("Only a door counter can be cumulative. Use in or out.", { option: "cumulative" });
      }
      history.checkRoomFor([sensor]);
      const key = makeToken();
      const pauses = known?.setup?.pauses.map(({ from, to = now() }) => ({ from, to })) ?? [];
      live.write(() => {
        history.sensors.setUp(sensor, { kind, cumulative, pauses }, hashToken(key));
        const isSame = known?.setup?.kind === kind && known.setup.cumulative === cumulative;
        const [first] = known && !isSame ? known.timesFrom(0, 1) : [];
        return first === undefined ? undefined : history.firstDayFrom(first);
      });
      return { id: sensor, key };
    },
    withdrawSensor(id, sensor) {
      const live = facilities.get(id);
      const known = all(id).find((each) => each.sensor === sensor);
      const setup = known?.setup;
      if (!setup) throw new NotFoundError(`No sensor ${quote(sensor)} was given a key. Check the list of sensors.`);
      if (!hasKey(known)) return;
      live.write(() => {
        live.history.sensors.setUp(sensor, { ...setup, pauses: [...setup.pauses, { from: now() }] });
        return live.today();
      });
    },
    sensorOfKey: (key) => facilities.documents.ownerOfKey(hashToken(key)),
  };
}

function hasKey({ setup }: ReadingStore): boolean {
  return setup?.pauses.every(({ to }) => to !== undefined) ?? false;
}
