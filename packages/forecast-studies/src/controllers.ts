import {
  type ControllerCatalogue,
  type ControllerFactory,
  controllerByName,
  type Scenario,
} from "@counterplay/assistant-controllers";
import { InputError, mention, phrase } from "@counterplay/checks";
import type { Rng } from "@counterplay/rng";
import { defaultCatalogue } from "@counterplay/runner";

export interface ControllerSettings {
  /** Expodamp's step (α), unless its name gives one. The default is fitted to history. */
  readonly alpha?: number;
  /** Keeps a separate controller for each weekday, or each value of a scenario's public signal. */
  readonly byWeekday?: boolean;
  /** Your own controllers by name. The default is what plug-ins have supplied. */
  readonly catalogue?: ControllerCatalogue;
}

const TAKES_ALPHA = /^expodamp(\/weekday)?(\/morning)?$/i;
const KNOWS_WEEKDAYS = /^(auto|last-week|partpred|oracle)(\/morning)?$/i;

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
  return controllerByName(name, { ...context, alpha, byWeekday, catalogue });
}
