import { deviationPayoffs, type Game } from "@counterplay/finite-game";

/** Gains below this share of a player's largest payoff are rounding. It is a share so that no unit of pay matters. */
const ROUNDING = 1e-9;

/** Where best responses in turn lead. */
export interface Path {
  readonly profile: number[];
  /** Whether no player wants to leave `profile`. */
  readonly rests: boolean;
  /** The most that a player could gain there, if it rests. */
  readonly gap: number;
  /** For each player, the actions that she took in the later half of the passes, or in the cycle that ended them. */
  readonly lateActions: number[][];
}

/** Lets the players respond in `order`, over and over, until all are content, play repeats or the passes run out. */
export function followBestResponses(
  game: Game,
  start: readonly number[],
  order: readonly number[],
  passes: number,
  onPass?: () => void,
): Path {
  const profile = [...start];
  const buffer = new Float64Array(Math.max(...game.actionCounts));
  const history: number[][] = [];
  const passOf = new Map<string, number>();
  let content = 0;
  let gap = 0;
  while (history.length < passes && !passOf.has(profile.join())) {
    passOf.set(profile.join(), history.length);
    for (const player of order) {
      const payoffs = deviationPayoffs(game, profile, player, buffer.subarray(0, game.actionCounts[player]));
      const { action, forgone } = respond(payoffs, profile[player]);
      if (action !== profile[player]) [content, gap] = [0, 0];
      profile[player] = action;
      gap = Math.max(gap, forgone);
      if (++content === order.length) break;
    }
    if (content === order.length) return { profile, rests: true, gap, lateActions: profile.map((own) => [own]) };
    history.push([...profile]);
    onPass?.();
  }
  const late = history.slice(passOf.get(profile.join()) ?? history.length >> 1);
  const lateActions = profile.map((_, player) => [...new Set(late.map((each) => each[player]))]);
  return { profile, rests: false, gap: Number.NaN, lateActions };
}

/** Among actions that differ by rounding alone: her present one, or else the first. */
function respond(payoffs: Float64Array, present: number): { action: number; forgone: number } {
  let best = -Infinity;
  let least = Infinity;
  for (let action = 0; action < payoffs.length; action++) {
    if (payoffs[action] > best) best = payoffs[action];
    if (payoffs[action] < least) least = payoffs[action];
  }
  const enough = best - ROUNDING * Math.max(Math.abs(best), Math.abs(least));
  const action = payoffs[present] >= enough ? present : payoffs.findIndex((payoff) => payoff >= enough);
  return { action, forgone: best - payoffs[action] };
}
