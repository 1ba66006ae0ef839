import { addTo, dot, filled, normalise, sum, type Vector } from "../../vectors.js";
import { BAND_SIZES } from "./bands.js";
import { type Evidence, errorAlong } from "./evidence.js";
import { STAY_AWAY, WAYS } from "./reaction.js";

/** What the evidence says, as posterior means. */
export interface Belief {
  /** How strongly visitors react in each way (θ). */
  strengths: number[];
  /** For each way, the log of the odds that the evidence gives to some reaction against none. */
  support: number[];
  /** For each band, the probability of each filter. */
  weights: number[][];
  /** The same, times the strength of staying away given that filter: a fast filter and a weak reaction look alike. */
  awayWeights: number[][];
}

/** The strengths tried for one way. The first is 0. */
interface Grid {
  readonly strengths: Vector;
  readonly priors: Vector;
}

function grid(strengths: Vector, density: (strength: number) => number, none: number): Grid {
  const total = sum(strengths.map(density));
  return { strengths: [0, ...strengths], priors: [none, ...strengths.map((s) => ((1 - none) * density(s)) / total)] };
}

const NO_REACTION: Grid = { strengths: [0], priors: [1] };
/** From 0.02 to 60, in even ratios. */
const MOVING = grid(
  Array.from({ length: 21 }, (_, step) => 0.02 * Math.exp(0.4 * step)),
  (strength) => 1 / (1 + strength / 4),
  0.3,
);
/** 1 + θ, which is the paper's 1 − β, runs from 0.1 to 16 in even ratios, and is broadly log-normal around 1. */
const AWAY_STRENGTHS = Array.from({ length: 21 }, (_, step) => Math.expm1(0.25 * (step - 9))).filter((s) => s !== 0);
const awayDensity = (strength: number): number => Math.exp(-0.5 * (Math.log1p(strength) / 2) ** 2);

/** With one slot, staying away is the only way to react. With more, most visitors would sooner move. */
const ONE_SLOT = [NO_REACTION, NO_REACTION, grid(AWAY_STRENGTHS, awayDensity, 0.08)];
const MANY_SLOTS = [MOVING, MOVING, grid(AWAY_STRENGTHS, awayDensity, 0.6)];

/**
 * Weighs filters and strengths by their likelihood, with each band's noise integrated out. It takes one way at a time
 * and holds the others at their latest means, so the search carries on from day to day. Unless `mayDraw`, the
 * chance that a forecast draws a crowd counts as a chance of no reaction, in all but the support.
 */
export function believe(
  evidence: readonly Evidence[],
  priors: Vector,
  slots: number,
  latest: Vector | null,
  mayDraw: boolean,
): Belief {
  const grids = slots === 1 ? ONE_SLOT : MANY_SLOTS;
  const belief: Belief = {
    strengths: latest?.slice() ?? filled(WAYS),
    support: filled(WAYS),
    weights: [],
    awayWeights: [],
  };
  const logPriors = priors.map(Math.log);
  for (let way = latest && slots > 1 ? 0 : STAY_AWAY; way < WAYS; way++) {
    const { strengths, priors: chances } = latest ? grids[way] : NO_REACTION;
    const posterior = chances.map(Math.log);
    const tables = evidence.map((band, index) => {
      const table = logLikelihoods(band, BAND_SIZES[index], belief.strengths, way, strengths);
      addTo(
        posterior,
        1,
        table.map((row) => normalise(addTo(row, 1, logPriors))),
      );
      return table;
    });
    const logNone = posterior[0];
    const logTotal = normalise(posterior);
    for (const [s, strength] of strengths.entries()) {
      if (strength >= 0 || mayDraw) continue;
      posterior[0] = posterior[0] + posterior[s];
      posterior[s] = 0;
    }
    belief.support[way] = logTotal - logNone + Math.log(chances[0]);
    belief.strengths[way] = dot(posterior, strengths);
    if (way !== STAY_AWAY) continue;
    const average = (by: Vector): number[][] =>
      tables.map((table) => table.reduce((total, row, s) => addTo(total, by[s], row), filled(priors.length)));
    belief.weights = average(posterior);
    belief.awayWeights = average(posterior.map((chance, s) => chance * strengths[s]));
  }
  return belief;
}

/** Squared errors below this share of the worst filter's are rounding. */
const ROUNDING = 1e-12;

/** A row for each strength tried, and a column for each filter. */
function logLikelihoods(band: Evidence, size: number, held: Vector, way: number, tried: Vector): number[][] {
  const table = tried.map(() => filled(band.grams.length));
  let least = 0;
  for (const gram of band.grams) for (let k = 0; k < gram.length; k++) least = Math.max(least, ROUNDING * gram[k]);
  if (least === 0) return table;
  const others = held.with(way, 0);
  for (let filter = 0; filter < band.grams.length; filter++) {
    const [constant, linear, square] = errorAlong(band.grams[filter], others, way);
    const claimed = band.logVariances[filter];
    for (let s = 0; s < tried.length; s++) {
      const strength = tried[s];
      const squares = Math.max(constant + strength * (linear + strength * square), least);
      table[s][filter] = -0.5 * size * (claimed + band.days * Math.log(squares));
    }
  }
  return table;
}
