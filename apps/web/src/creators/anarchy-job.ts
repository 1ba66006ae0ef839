import { solveGame, withRules } from "@counterplay/creator-studies";
import { highsSolver } from "@counterplay/equilibria-lp";
import wasmUrl from "highs/runtime?url";
import { buildScene } from "./scene.js";
import type { Setup } from "./setup.js";

const SECONDS_FOR_EACH = 10;
const LIST_LENGTHS = [1, 2, 3, 4, 5, 6, 7, 8];

const solver = highsSolver({ locateFile: () => wasmUrl });

export interface AnarchyPoint {
  /** Null for a table of payoffs. */
  readonly k: number | null;
  readonly optimum: number;
  readonly worst: number;
  readonly poa: number | null;
  readonly bound: number | null;
}

/** Solves the game at its own K first, and then at the others. */
export async function* anarchy(setup: Setup): AsyncGenerator<AnarchyPoint[]> {
  const { game } = await buildScene(setup);
  const points: AnarchyPoint[] = [];
  for (const k of "payoffs" in game
    ? [undefined]
    : new Set([...(typeof game.k === "number" ? [game.k] : []), ...LIST_LENGTHS])) {
    const options = { solver, timeLimit: SECONDS_FOR_EACH };
    const { optimum, worst, poa, bound } = await solveGame(withRules(game, { k }), options);
    points.push({ k: k ?? null, optimum: optimum.welfare, worst: worst.welfare, poa, bound });
    yield points;
  }
}
