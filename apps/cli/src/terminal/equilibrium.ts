import type { Equilibrium } from "@counterplay/equilibria-lp";
import type { Cast } from "./players.js";
import { table } from "./table.js";
import { figure } from "./text.js";

const MOST_ROWS = 10;
const MOST_ENTRIES = 12;
const CONCEPTS = { cce: "coarse correlated", ce: "correlated" };

/** A heading and the likeliest outcomes. A symmetric game's say how many take each action, whoever they are. */
export function describeEquilibrium(
  rank: string,
  { concept, mixes, support, payoffs }: Equilibrium,
  cast: Cast,
): string[] {
  const rows = mixes
    ? mixes.map(({ counts, probability }) => ({
        probability,
        entries: counts.flatMap((count, action) => (count > 0 ? [`${count} × ${cast.action(0, action)}`] : [])),
      }))
    : support.map(({ profile, probability }) => ({
        probability,
        entries: profile.map((action, player) => cast.action(player, action)),
      }));
  const heading = mixes
    ? `${cast.role}s × action`
    : `actions of ${cast.role}s ${shorten(payoffs.map((_, player) => cast.player(player)))}`;
  const shown = rows.slice(0, MOST_ROWS).map(({ probability, entries }) => [figure(probability), shorten(entries)]);
  const left = rows.length - shown.length;
  return [
    `${rank} ${CONCEPTS[concept]} equilibrium`,
    table(["probability", heading], shown) + (left > 0 ? `\n… and ${left} more; --json lists all` : ""),
  ];
}

export function shorten(entries: readonly string[], most = MOST_ENTRIES): string {
  const left = entries.length - most;
  return [...entries.slice(0, most), ...(left > 0 ? [`… ${left} more`] : [])].join(", ");
}
