import { choiceProbabilities, expectedMaximum } from "@counterplay/gumbel-choice";
import { expect } from "vitest";

// Φ, by Simpson's rule on its density.
const density = (x) => Math.exp((-x * x) / 2) / Math.sqrt(2 * Math.PI);
const simpson = (from, to) => ((to - from) / 6) * (density(from) + 4 * density((from + to) / 2) + density(to));
const normalSteps = [0];
for (let x = -12; x < 12; x += 1 / 256) normalSteps.push(normalSteps.at(-1) + simpson(x, x + 1 / 256));
function normalBelow(x) {
  const step = Math.floor((x + 12) * 256);
  return x < -12 ? 0 : x >= 12 ? 1 : normalSteps[step] + simpson(step / 256 - 12, x);
}

/** Each place's chance of being chosen, and the utility expected from it. */
function obviousChoice(list, beta, noise) {
  if (noise !== "gaussian" || beta === 0) {
    const chances = [...choiceProbabilities(list, beta)];
    return { chances, engagement: chances.map((chance) => chance * expectedMaximum(list, beta)) };
  }
  const deviation = (beta * Math.PI) / Math.sqrt(6);
  const gaps = list.map((score) => (list[0] - score) / deviation);
  const [chances, engagement] = [list.map(() => 0), list.map(() => 0)];
  for (let x = -9; x < 9; x += 0.1) {
    const below = gaps.map((gap) => normalBelow(x + gap));
    for (const [place, gap] of gaps.entries()) {
      const wins = 0.1 * density(x + gap) * below.reduce((all, each, other) => (other === place ? all : all * each), 1);
      chances[place] += wins;
      engagement[place] += wins * (list[0] + deviation * x);
    }
  }
  return { chances, engagement };
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** What a user of 0/1 relevance gains from each further hit: the weights of backward rewarding. */
export function hitWorths({ k, beta, noise }) {
  const withHits = (hits) =>
    sum(
      obviousChoice(
        Array.from({ length: k }, (_, place) => Number(place < hits)),
        beta,
        noise,
      ).engagement,
    );
  return Array.from({ length: k }, (_, rank) => withHits(rank + 1) - withHits(rank));
}

const falling = (a, b) => b - a;
const withRunnerUp = (sorted, k, leaving) =>
  sorted
    .slice(0, k + 1)
    .toSpliced(leaving, 1)
    .sort(falling);

/** Each step down a user's scores is shared evenly by the items above it. */
function shapleyShare(scores, creator) {
  const sorted = [...scores.toSorted(falling), 0];
  const steps = scores.map((_, rank) => (sorted[rank] - sorted[rank + 1]) / (rank + 1));
  return sum(steps.slice(sorted.indexOf(scores[creator])));
}

/** The model, one user at a time, straight from the definitions. `rows` holds the relevance of each played item. */
export function obviousOutcome({ k, beta, noise, incentive = "engagement", userWeights, relevance }, rows) {
  const worths = incentive === "backward" && hitWorths({ k, beta, noise });
  const share = { engagement: 1, exposure: 0, "blended:0.3": 0.3 }[incentive];
  const payoffs = rows.map(() => 0);
  let welfare = 0;
  for (let user = 0; user < relevance[0].length; user++) {
    const scores = rows.map((row) => row[user]);
    while (scores.length < k) scores.push(0);
    const sorted = [...scores.toSorted(falling), 0];
    const list = sorted.slice(0, k);
    const { chances, engagement } = obviousChoice(list, beta, noise);
    const pay = list.map((_, place) => {
      if (incentive === "marginal") {
        return sum(engagement) - sum(obviousChoice(withRunnerUp(sorted, k, place), beta, noise).engagement);
      }
      if (worths)
        return sum(worths.map((worth, rank) => (rank < place ? 0 : worth * (sorted[rank] - sorted[rank + 1]))));
      return share === undefined ? 0 : share * engagement[place] + (1 - share) * chances[place];
    });
    incentive.pay?.(
      { scores: list, chances, engagement, satisfaction: sum(engagement), runnerUp: sorted[k], beta },
      pay,
    );
    const weight = userWeights?.[user] ?? 1;
    welfare += weight * sum(engagement);
    for (const creator of rows.keys()) {
      if (incentive === "shapley") payoffs[creator] += weight * shapleyShare(scores.slice(0, rows.length), creator);
      const paid = sum(pay.filter((_, place) => list[place] === scores[creator]));
      payoffs[creator] += (weight * paid) / scores.filter((score) => score === scores[creator]).length;
    }
  }
  return { payoffs, welfare };
}

/** Uses all that an incentive is told, and pays equal places unequally. */
export const quirky = {
  pay({ scores, chances, engagement, satisfaction, runnerUp }, pay) {
    for (const place of scores.keys()) {
      pay[place] = chances[place] + engagement[place] + (scores[place] - runnerUp + satisfaction) / (1 + place);
    }
  },
  payRange: { min: -1e5, max: 1e5 },
};

export const INCENTIVES = ["engagement", "exposure", "blended:0.3", "backward", "marginal", "shapley", quirky];

/** The same with every lever, by adding up one user and one incentive at a time. An absent creator's row is null. */
export function obviousWithLevers({ k, beta, noise, incentive = "engagement", userWeights, payWeights }, rows, users) {
  const present = [...rows.keys()].filter((creator) => rows[creator]);
  const payoffs = rows.map(() => 0);
  const satisfactions = Array.from({ length: users }, (_, user) => {
    const own = { k: k[user] ?? k, beta: beta[user] ?? beta, noise, relevance: [[0]] };
    const scores = present.map((creator) => [rows[creator][user]]);
    for (const part of incentive.mix ?? [{ incentive, rate: 1 }]) {
      const weight = part.rate * ((payWeights ?? userWeights)?.[user] ?? 1);
      const paid = obviousOutcome({ ...own, incentive: part.incentive }, scores).payoffs;
      for (const [place, creator] of present.entries()) payoffs[creator] += weight * paid[place];
    }
    return obviousOutcome(own, scores).welfare;
  });
  return { payoffs, satisfactions, welfare: sum(satisfactions.map((each, user) => each * (userWeights?.[user] ?? 1))) };
}

/** A random value for each lever that is asked for, from a stream of numbers in [0, 1). */
export function drawLevers(wanted, users, draw) {
  const pick = (values) => values[Math.floor(draw() * values.length)];
  const forEach = (make) => Array.from({ length: users }, make);
  const levers = {
    k: () => forEach(() => pick([1, 2, 3, 8])),
    beta: () => (draw() < 0.5 ? forEach(() => pick([0, 0.1, 0.5])) : forEach(() => 0.01 + draw())),
    payWeights: () => forEach((_, user) => (user % 5 === 4 ? 0 : 0.1 + 3 * draw())),
    incentive: () => ({ mix: [0, 1, 2].map(() => ({ incentive: pick(INCENTIVES), rate: pick([0, 0.5, 1, 3]) })) }),
    leaveBelow: () => (draw() * users) / 4,
  };
  return Object.fromEntries(wanted.map((name) => [name, levers[name]()]));
}

export function expectClose(actual, expected, scale = 0) {
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(1e-9 * Math.abs(expected) + 1e-12 * scale + 1e-200);
}

export const scoreKinds = {
  binary: (draw) => Number(draw() < 0.4),
  stars: (draw) => Math.floor(draw() * 5) / 4,
  tenths: (draw) => Math.floor(draw() * 11) / 10,
  single: (draw) => Math.fround(draw()),
  double: (draw) => draw(),
  sparse: (draw) => (draw() < 0.7 ? 0 : draw()),
  nearTies: (draw) => 0.5 + Math.floor(draw() * 4) * 2 ** -24,
  finerThanSingle: (draw) => 0.3 + Math.floor(draw() * 4) * 1e-13,
  signed: (draw) => (draw() < 0.2 ? -0 : Math.round(draw() * 40 - 30) / 8),
};
