import type { ContentGame, Position } from "@counterplay/content-game";
import { range, sum } from "d3-array";
import type { Point, TasteMap } from "./types.js";

const MOST_USERS = 600;
const PASSES = 60;

const dot = (first: Position, second: Position): number => sum(first, (value, at) => value * second[at]);

/** Projects onto the users' first two principal components, which are found by power iteration. */
export function tasteMap(game: ContentGame, before: readonly Position[], after: readonly Position[]): TasteMap {
  const tastes = range(Math.min(game.users, MOST_USERS)).map(game.taste);
  const centre = tastes[0].map((_, at) => sum(tastes, (taste) => taste[at]) / tastes.length);
  const centred = (position: Position): number[] => position.map((value, at) => value - centre[at]);
  const rows = tastes.map(centred);
  const axes: Position[] = [];
  while (axes.length < 2) {
    let axis: Position = centre.map((_, at) => Math.sin(1 + at * (axes.length + 1)));
    for (let pass = 0; pass < PASSES; pass++) {
      const reach = rows.map((row) => dot(row, axis));
      const spread = centre.map((_, at) => sum(rows, (row, user) => row[at] * reach[user]));
      const overlap = axes[0] ? dot(spread, axes[0]) : 0;
      const across = spread.map((value, at) => value - overlap * (axes[0]?.[at] ?? 0));
      const length = Math.hypot(...across) || 1;
      axis = across.map((value) => value / length);
    }
    axes.push(axis);
  }
  const place = (position: Position): Point => {
    const [x, y] = axes.map((axis) => Number(dot(centred(position), axis).toFixed(3)));
    return [x, y];
  };
  return { users: tastes.map(place), before: before.map(place), after: after.map(place) };
}
