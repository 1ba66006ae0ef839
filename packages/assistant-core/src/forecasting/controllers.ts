import { createHash, randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import {
  type ControllerCatalogue,
  type ControllerFactory,
  checked,
  controllerByName,
  controllerNames,
  withRanges,
} from "@counterplay/assistant-controllers";
import { ConflictError } from "@counterplay/assistant-facility";
import { quote } from "@counterplay/checks";

const PROBE_DAYS = 16;
const fingerprints = new Map<string, Promise<string>>();

export interface NamedController {
  readonly name: string;
  readonly factory: ControllerFactory;
  /** A saved state is used only while this stays the same. */
  readonly fingerprint: Promise<string>;
}

/** The names to offer. Partpred is left out, as it needs a game. */
export function controllersOnOffer({ controllers = {} }: ControllerCatalogue): string[] {
  return [...controllerNames.filter((name) => name !== "partpred"), ...Object.keys(controllers)];
}

/** The controller for a name that was sound when it was stored. */
export function loadController(name: string, catalogue: ControllerCatalogue): NamedController {
  const [base] = name.split(/[:/]/);
  // Nothing tells whether a user's code has been edited, so it learns afresh after each start.
  if (Object.keys(catalogue.controllers ?? {}).some((own) => own.toLowerCase() === base)) {
    const factory = withRanges(checked(controllerByName(name, { catalogue })));
    return { name, factory, fingerprint: Promise.resolve(randomUUID()) };
  }
  if (!controllerNames.some((builtIn) => builtIn === base)) {
    const remedy = "Start again with the plug-in that supplies it, or change the settings or the trial that name it.";
    const details = { option: "controller", choices: controllersOnOffer(catalogue) };
    throw new ConflictError(`The controller ${quote(base)} is not loaded. ${remedy}`, details);
  }
  const factory = withRanges(controllerByName(name));
  const fingerprint = fingerprints.get(name) ?? probe(factory);
  fingerprints.set(name, fingerprint);
  return { name, factory, fingerprint };
}

/** Changes with this package's build, the runtime, and what a controller makes of a fixed history. */
async function probe(factory: ControllerFactory): Promise<string> {
  const controller = factory({ slots: 3, signals: 7, floor: 0 });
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
