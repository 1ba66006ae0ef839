import type { Day } from "../../controller.js";
import { addTo, mapped, type Vector, weightedSum } from "../../vectors.js";
import { addDay, errorsOf, priorOf, type Regression, startRegression, weightsOf } from "./regression.js";

/** How such days depart from ordinary ones: all of them together, and each by its holiday's name. */
interface Departures {
  readonly all: Regression;
  readonly named: [name: string, Regression][];
}

export interface Holidays {
  readonly on: Departures;
  /** Many take the next day off too. */
  readonly after: Departures;
  /** The holiday of the day that ended last. */
  latest: string | null;
}

/** A day on or after a holiday, with the crowds that an ordinary such day and a Sunday would have. */
export interface Occasion {
  readonly when: "on" | "after";
  readonly name: string;
  readonly ordinary: Vector;
  readonly sunday: Vector;
}

/** A day moves this far towards Sunday's curve, and gains this share of that curve. */
const PRIORS = { on: priorOf([0.7, 0], 0.2), after: priorOf([0, 0], 10) };
/** How firmly a holiday is taken to be like the others. */
const ALIKE_DAYS = { on: 0.5, after: 3 };
const TERMS = 2;
const MOST_NAMES = 100;

export function startHolidays(): Holidays {
  const start = (): Departures => ({ all: startRegression(TERMS), named: [] });
  return { on: start(), after: start(), latest: null };
}

export function holidayCrowd(holidays: Holidays, occasion: Occasion): Vector {
  const { when, name, ordinary } = occasion;
  const { all, named } = holidays[when];
  const shared = weightsOf(all, PRIORS[when]);
  const own = named.find(([known]) => known === name)?.[1];
  const weights = own ? weightsOf(own, priorOf(shared, ALIKE_DAYS[when])) : shared;
  return mapped(weightedSum(weights, termsOf(occasion)), (change, k) => Math.max(0, ordinary[k] + change));
}

export function learnHoliday(holidays: Holidays, occasion: Occasion, crowd: Day): void {
  const { all, named } = holidays[occasion.when];
  const at = named.findIndex(([known]) => known === occasion.name);
  const own = at < 0 ? startRegression(TERMS) : named.splice(at, 1)[0][1];
  if (named.push([occasion.name, own]) > MOST_NAMES) named.shift();
  for (const regression of [all, own]) addDay(regression, termsOf(occasion), errorsOf(crowd, occasion.ordinary));
}

function termsOf({ ordinary, sunday }: Occasion): Vector[] {
  return [addTo(sunday.slice(), -1, ordinary), sunday];
}
