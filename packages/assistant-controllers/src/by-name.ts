import { checkChoice, checkKeys, InputError, quote } from "@counterplay/checks";
import {
  auto,
  average,
  bySignal,
  type ControllerFactory,
  expodamp,
  kalman,
  lastWeek,
  morningOnly,
  naive,
} from "@counterplay/forecasters";
import { type PartpredOptions, partpred } from "./small-scale/index.js";

export const controllerNames = ["auto", "expodamp", "kalman", "partpred", "average", "naive", "last-week"] as const;

export type ControllerName = (typeof controllerNames)[number];

/** Your own controllers by name. */
export interface ControllerCatalogue {
  readonly controllers?: Readonly<Record<string, ControllerFactory>>;
}

/** `scenario`, `repeats` and `rng` are for Partpred. */
export interface ControllerOptions extends PartpredOptions {
  /** Expodamp's α, unless its name gives one. Other controllers ignore it. */
  readonly alpha?: number;
  /** Keeps the controller by weekday, as the suffix `/weekday` does. */
  readonly byWeekday?: boolean;
  readonly catalogue?: ControllerCatalogue;
}

const OPTIONS = ["alpha", "byWeekday", "catalogue", "scenario", "repeats", "rng"] as const;
const FORM = /^([^:/]*)(?::([^:/]+))?(\/weekday)?(\/morning)?$/i;
const KNOW_WEEKDAYS = ["auto", "last-week", "partpred"];

/** The controller for a name such as `auto`, `expodamp:0.3`, `average/weekday` or `auto/morning`, in any case. */
export function controllerByName(name = "auto", options: ControllerOptions = {}): ControllerFactory {
  const { scenario, repeats, rng } = checkKeys("controllerByName", options, OPTIONS);
  const parts = FORM.exec(name.trim());
  if (!parts) throw new InputError(`${quote(name)} is not a controller. Write NAME, NAME/weekday or expodamp:ALPHA.`);
  const [, base, alphaText, suffix, morning] = parts;
  const own = options.catalogue?.controllers ?? {};
  const names = [...controllerNames, ...Object.keys(own)];
  const kind = checkChoice(
    "controller",
    names.findLast((known) => known.toLowerCase() === base.toLowerCase()) ?? base,
    names,
  );
  if (alphaText !== undefined && kind !== "expodamp") {
    throw new InputError(`${quote(name)} gives an α, which only expodamp takes. Write ${kind}.`);
  }
  if (alphaText !== undefined && Number.isNaN(Number(alphaText))) {
    throw new InputError(`The α in ${quote(name)} is not a number. Write it as in expodamp:0.3.`);
  }
  const alpha = alphaText === undefined ? options.alpha : Number(alphaText);
  const factory = own[kind] ?? make(kind as ControllerName, alpha, { scenario, repeats, rng });
  const kept = (suffix || options.byWeekday) && !KNOW_WEEKDAYS.includes(kind) ? bySignal(factory) : factory;
  return morning ? morningOnly(kept) : kept;
}

function make(name: ControllerName, alpha: number | undefined, options: PartpredOptions): ControllerFactory {
  if (name === "expodamp") return expodamp({ alpha });
  // On real counts, a weekday that has not been seen yet needs a stand-in.
  if (name === "partpred") return options.scenario ? partpred(options) : bySignal(partpred(options));
  return { auto, kalman, average, naive, "last-week": lastWeek }[name]();
}
