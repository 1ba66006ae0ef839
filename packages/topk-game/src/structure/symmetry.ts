import type { Symmetry } from "@counterplay/finite-game";
import type { DenseEngine } from "../engines/engine.js";
import type { Rules } from "../rules.js";
import { separateAudiences } from "./separate-audiences.js";

/** Creators are interchangeable when their catalogues hold the same items, in whatever order. */
export function findSymmetry(
  engine: DenseEngine,
  catalogues: readonly Int32Array[],
  rules: Rules,
): Symmetry | undefined {
  const [options] = catalogues;
  const byRow = (rows: Int32Array): number[] => [...rows.keys()].sort((first, second) => rows[first] - rows[second]);
  const optionsByRow = byRow(options);
  const translations = new Map<Int32Array, number[]>();
  for (const rows of new Set(catalogues)) {
    if (rows.length !== options.length) return undefined;
    const actions = new Array<number>(rows.length);
    for (const [place, action] of byRow(rows).entries()) {
      if (rows[action] !== options[optionsByRow[place]]) return undefined;
      actions[optionsByRow[place]] = action;
    }
    translations.set(rows, actions);
  }
  return {
    actionsFor: catalogues.map((rows) => translations.get(rows) as number[]),
    audiences: separateAudiences(engine, options, rules),
  };
}
