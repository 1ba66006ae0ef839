import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { controllerByName, withRanges } from "@counterplay/assistant-controllers";

const PROBE_DAYS = 16;
const known = new Map<string, Promise<string>>();

/** Changes with the service's build, the runtime, and what a controller makes of a fixed history. */
export function fingerprint(controller: string): Promise<string> {
  const result = known.get(controller) ?? probe(controller);
  known.set(controller, result);
  return result;
}

async function probe(name: string): Promise<string> {
  const controller = withRanges(controllerByName(name))({ slots: 3, signals: 7, floor: 0 });
  for (let day = 0; day < PROBE_DAYS; day++) {
    const shown = day < PROBE_DAYS / 2 ? null : controller.forecast(day % 7).values;
    controller.update(day % 7, shown, [20 + ((day * day) % 11), day % 5 === 4 ? null : 50 + day, day % 3]);
    await setImmediate();
  }
  return createHash("sha256")
    .update(readFileSync(new URL(import.meta.url)))
    .update(JSON.stringify([process.versions.v8, process.versions.tz, controller.save()]))
    .digest("hex");
}
