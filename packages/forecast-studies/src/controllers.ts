import {
  bySignal,
  type ControllerFactory,
  controllerByName,
  controllerNames,
  type Scenario,
} from "@counterplay/assistant-controllers";
import { checkChoice, InputError, mention, phrase } from "@counterplay/checks";
import type { Rng } from "@counterplay/rng";
import { defaultCatalogue } from "@counterplay/runner";

/** Your own controllers by name. The default is what plug-ins have supplied. */
export interface ForecastCatalogue {
  readonly controllers?: Readonly<Record<string, ControllerFactory>>;
}

export interface ControllerSettings {
  /** Expodamp's step (α), unless its name gives one. The default is fitted to history. */
  readonly alpha?: number;
  /** Keeps a separate controller for each weekday, or each value of a scenario's public signal. */
  readonly byWeekday?: boolean;
  readonly catalogue?: ForecastCatalogue;
}

const TAKES_ALPHA = /^expodamp(\/weekday)?$/i;
const KNOWS_WEEKDAYS = /^(auto|last-week|partpred|oracle)$/i;

/** Refuses unknown or repeated names, and a setting that none of the controllers would use. */
export function checkControllers(names: readonly string[], settings: ControllerSettings, hasOracle = false): void {
  if (names.length === 0) throw new InputError("controllers is empty. Name at least one, such as auto.");
  names.forEach((name, index) => {
    if (name !== "oracle") factoryFor(name, settings);
    else if (!hasOracle)
      throw new InputError("oracle needs a known model, and here is none. Choose another controller.");
    if (names.indexOf(name) < index) throw new InputError(`controllers has ${name} twice. Name each once.`);
  });
  if (settings.alpha !== undefined && !names.some((name) => TAKES_ALPHA.test(name))) {
    throw new InputError(
      phrase`${mention("alpha")} is the step of plain expodamp. Choose that controller, or leave it out.`,
    );
  }
  if (settings.byWeekday && names.every((name) => KNOWS_WEEKDAYS.test(name))) {
    throw new InputError(
      phrase`${mention("byWeekday")} changes nothing for ${names.join(", ")}: weekdays are built in. Leave it out.`,
    );
  }
}

/** The one place where a name becomes a controller, on whichever thread runs the job. */
export function factoryFor(
  name: string,
  { alpha, byWeekday, catalogue = defaultCatalogue }: ControllerSettings,
  context: { scenario?: Scenario; rng?: Rng } = {},
): ControllerFactory {
  const own = catalogue.controllers ?? {};
  const base = name.trim().replace(/\/weekday$/i, "");
  if (Object.hasOwn(own, base)) return byWeekday || base !== name.trim() ? bySignal(own[base]) : own[base];
  const kind = base.split(/[:/]/)[0].toLowerCase();
  if (!controllerNames.some((builtIn) => builtIn === kind)) {
    checkChoice("controller", base, [...controllerNames, ...Object.keys(own)]);
  }
  return controllerByName(name, { ...context, alpha, byWeekday });
}
