import type { Day, DayContext, Series } from "../../controller.js";
import { hasData } from "../../series.js";
import { addTo, clamp, dot, filled, mapped, spreadOut, sum, type Vector, weightedSum } from "../../vectors.js";
import { addDay, addTerms, errorsOf, type Regression, squaresOf, startRegression, weightsOf } from "./regression.js";

/** What is known of one input. */
interface Input {
  readonly name: string;
  /** Its recent level in each slot: on all days, and then on those with each signal. */
  readonly levels: (number | null)[][];
  /** The mean square of its departures from that level, and the days on which it was given. */
  variance: number;
  days: number;
  /** For each term, the sum and the sum of squares of its daily agreement with the errors. */
  readonly agreement: number[];
  readonly squares: number[];
}

/** All inputs share one regression, so that two alike do not count twice. */
export interface Inputs {
  readonly known: Input[];
  readonly regression: Regression;
}

type Given = DayContext["inputs"];

const TERMS = 6;
const PRIOR_DAYS = 100;
/** The levels are means over about this many days, and this many days with the same signal. */
const LEVEL_DAYS = 14;
const SIGNAL_DAYS = 5;
const VARIANCE_DAYS = 100;
/** A departure counts as at most this many standard deviations. */
const MOST_DEPARTURE = 4;
/** An input counts by half when the square of its best term's t statistic is this. */
const CONVINCING = 12;
const SOFTNESS = 1.5;
/** An input near a slot reaches over about this share of the day to each side. */
const REACH = 1 / 8;
const KEEP = 0.998;
/** Inputs change a crowd by at most this factor. */
const MOST_FACTOR = 4;

export function startInputs(): Inputs {
  return { known: [], regression: startRegression(0) };
}

/** By how much a day's inputs multiply the crowd in each slot. */
export function inputFactors(inputs: Inputs, given: Given, signal: number, slots: number): Vector {
  if (inputs.known.length === 0) return filled(slots, 1);
  const changes = inputs.known.flatMap((input) => departures(input, valuesOf(given, input.name, slots), signal));
  return mapped(weightedSum(weightsFor(inputs), changes), (effect) => clamp(1 + effect, 1 / MOST_FACTOR, MOST_FACTOR));
}

/** `plain` is the forecast with usual inputs. */
export function learnInputs(
  inputs: Inputs,
  series: Series,
  given: Given,
  signal: number,
  plain: Vector,
  crowd: Day,
): void {
  const { known, regression } = inputs;
  for (const name of Object.keys(given ?? {})) {
    if (known.some((input) => input.name === name)) continue;
    known.push(startInput(name, series));
    addTerms(regression, TERMS);
  }
  if (known.length === 0) return;
  const values = known.map(({ name }) => valuesOf(given, name, series.slots));
  const terms = known.map((input, at) =>
    departures(input, values[at], signal).map((change) => mapped(change, (value, k) => value * plain[k])),
  );
  const weights = weightsFor(inputs);
  const left = errorsOf(crowd, addTo(weightedSum(weights, terms.flat()), 1, plain));
  for (const [at, input] of known.entries()) {
    // Each is judged on what the others leave unexplained.
    const own = weightedSum(weights.slice(TERMS * at), terms[at]);
    weigh(
      input,
      terms[at],
      mapped(own, (effect, k) => (left[k] === null ? 0 : left[k] + effect)),
      regression.scale,
    );
    if (hasData(values[at])) follow(input, values[at], signal);
  }
  addDay(regression, terms.flat(), errorsOf(crowd, plain));
}

function startInput(name: string, { slots, signals }: Series): Input {
  const levels = Array.from({ length: 1 + signals }, () => Array(slots).fill(null));
  return { name, levels, variance: 0, days: 0, agreement: filled(TERMS), squares: filled(TERMS) };
}

function valuesOf(given: Given, name: string, slots: number): Day {
  const input = given && Object.hasOwn(given, name) ? given[name] : null;
  const values = Array.from({ length: slots }, (_, k) => (typeof input === "number" ? input : (input?.[k] ?? null)));
  return values.map((value) => (Number.isFinite(value) ? value : null));
}

/**
 * How the input departs from its level, in standard deviations: in the slot and over the day, as it is and levelled
 * off, since the first drops of rain matter most. Bookings have a weekly pattern, so they depart from the signal's own.
 */
function departures({ levels, variance }: Input, values: Day, signal: number): Vector[] {
  const deviation = Math.sqrt(variance);
  const from = (level: Day): Vector =>
    mapped(filled(values.length), (_, k) => {
      const change = (values[k] ?? Number.NaN) - (level[k] ?? Number.NaN);
      return deviation > 0 && change ? clamp(change / deviation, -MOST_DEPARTURE, MOST_DEPARTURE) : 0;
    });
  const plain = from(levels[0]);
  const levelled = mapped(plain, (value) => Math.tanh(2 * value));
  const decay = Math.exp(-1 / (REACH * values.length));
  const weights = spreadOut(filled(values.length, 1), decay);
  const near = mapped(spreadOut(levelled, decay), (value, k) => value / weights[k]);
  const overDay = (term: Vector): Vector => filled(term.length, sum(term) / term.length);
  return [plain, levelled, near, overDay(plain), overDay(levelled), from(levels[1 + signal])];
}

/** An input's weights are shrunk by the odds that its agreement with the errors is chance, so that noise does no harm. */
function weightsFor({ known, regression }: Inputs): Vector {
  const odds = known.map(({ agreement, squares }) => {
    const best = Math.max(...agreement.map((total, term) => total ** 2 / squares[term] || 0));
    return Math.exp((CONVINCING - best) / SOFTNESS);
  });
  const days = mapped(
    regression.moments,
    (_, term) => PRIOR_DAYS + odds[Math.floor(term / TERMS)] * squaresOf(regression, term),
  );
  return weightsOf(regression, { weights: filled(days.length), days });
}

/** A day is one observation, since its slots err together. Its size is tempered, so that no one day decides. */
function weigh({ agreement, squares }: Input, terms: readonly Vector[], errors: Vector, usual: number): void {
  for (const [at, term] of terms.entries()) {
    const size = Math.sqrt(dot(term, term) * (dot(errors, errors) + usual));
    const agreed = size > 0 ? dot(term, errors) / size : 0;
    agreement[at] = KEEP * agreement[at] + agreed;
    squares[at] = KEEP ** 2 * squares[at] + agreed ** 2;
  }
}

function follow(input: Input, values: Day, signal: number): void {
  const { levels, variance } = input;
  const [all, own] = [levels[0], levels[1 + signal]];
  const most =
    input.days > LEVEL_DAYS && variance > 0 ? 2 * MOST_DEPARTURE * Math.sqrt(variance) : Number.POSITIVE_INFINITY;
  input.days++;
  const weeks = Math.ceil(input.days / (levels.length - 1));
  let [squares, count] = [0, 0];
  for (const [k, given] of values.entries()) {
    if (given === null) continue;
    const level = all[k] ?? given;
    const change = clamp(given - level, -most, most);
    const alike = own[k] ?? level + change;
    all[k] = level + change / Math.min(input.days, LEVEL_DAYS);
    own[k] = alike + (level + change - alike) / Math.min(weeks, SIGNAL_DAYS);
    squares += change ** 2;
    count++;
  }
  if (input.days > 1) input.variance += (squares / count - variance) / Math.min(input.days - 1, VARIANCE_DAYS);
}
