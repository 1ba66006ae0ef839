import { range, squaredDistance } from "@counterplay/forecasters/vectors";
import { integer, type Rng } from "@counterplay/rng";
import { type AttainableForecast, candidateSet, forecastKey } from "./candidate-set.js";
import { type Candidate, type Candidates, isComplete } from "./candidates.js";
import { cheapest } from "./choice.js";
import type { SmallGame } from "./game.js";
import type { ProfileEncoding } from "./profile-encoding.js";
import { playOut } from "./responses.js";

/** The candidate set of a Bayesian game, with Algorithm 5 as its update function. */
export function strategyCandidates(game: SmallGame, publicSignal: number, encoding: ProfileEncoding): Candidates {
  const { states } = game.situations[publicSignal];
  const members = candidateSet(game, publicSignal);
  const nameOf = ({ strategies }: AttainableForecast): Candidate => strategies.flat();
  const byName = new Map(members.map((member) => [nameOf(member).join(), member]));
  const byForecast = new Map(members.map((member) => [forecastKey(member.forecast), member]));
  const find = (candidate: Candidate): AttainableForecast => byName.get(candidate.join()) as AttainableForecast;
  const draw = (rng: Rng): Candidate => nameOf(members[integer(rng, members.length)]);
  return {
    count: members.length,
    repeats: states.length === 1 ? 1 : 20,
    first: draw,
    draw,
    values: (candidate) => encoding.pack(find(candidate).forecast),
    accepts: isComplete,
    compare(samples, current) {
      const seen = game.profiles.map(() => 0);
      for (const outcome of samples) seen[encoding.observed(outcome as number[])] += 1 / samples.length;
      const nearest = cheapest(members, ({ forecast }) => squaredDistance(forecast, seen));
      const shown = current ? find(current) : nearest;
      return { nearest: nameOf(nearest), distance: Math.sqrt(squaredDistance(shown.forecast, seen)) };
    },
    // Swapping a strategy, unlike a marginal, always gives another candidate.
    update(current, nearest, rng) {
      const [from, to] = [find(current), find(nearest)];
      const swaps = range(game.users)
        .map((user) => playOut(game, states, from.strategies.with(user, to.strategies[user])))
        .map((forecast) => byForecast.get(forecastKey(forecast)) as AttainableForecast)
        .filter((member) => member !== from);
      return swaps.length === 0 ? nearest : nameOf(swaps[integer(rng, swaps.length)]);
    },
  };
}
