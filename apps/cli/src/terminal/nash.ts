import type { NashEquilibrium, NashProgress } from "@counterplay/equilibria-lp";
import { shorten } from "./equilibrium.js";
import { showProgress } from "./output.js";
import type { Cast } from "./players.js";
import { table } from "./table.js";
import { figure } from "./text.js";

const MOST_IN_A_CELL = 6;
const STAGES: Record<NashProgress["stage"], string> = {
  tabulating: "Tabulating",
  pure: "Looking for pure equilibria",
  starts: "Settling",
  corners: "Listing extreme equilibria",
  pivoting: "Following Lemke–Howson paths",
  logit: "Following the logit path",
};

export function showNashProgress({ stage, done }: NashProgress): void {
  showProgress(STAGES[stage], done);
}

/** A heading and a row for each player, or for each group of those who play and earn alike. */
export function describeNash(name: string, { mixes, payoffs, welfare }: NashEquilibrium, cast: Cast): string {
  const groups = new Map<string, { players: string[]; payoff: string; plays: string }>();
  mixes.forEach((mix, player) => {
    const parts = mix.flatMap((chance, action) =>
      chance < 5e-7
        ? []
        : `${chance > 1 - 5e-7 ? "" : `${Number(chance.toPrecision(3))} × `}${cast.action(player, action)}`,
    );
    const row = { players: [], payoff: figure(payoffs[player]), plays: shorten(parts, MOST_IN_A_CELL) };
    const key = mixes.length > 2 ? `${row.payoff} ${parts}` : String(player);
    groups
      .set(key, groups.get(key) ?? row)
      .get(key)
      ?.players.push(cast.player(player));
  });
  const rows = [...groups.values()].map(({ players, payoff, plays }) => [
    players.length === mixes.length && players.length > 1 ? "all" : shorten(players, MOST_IN_A_CELL),
    payoff,
    plays,
  ]);
  return `${name}, with welfare ${figure(welfare)}\n${table([cast.role, "payoff", "plays"], rows)}`;
}
