import type { Symmetry } from "@counterplay/finite-game";

/** Creators are interchangeable when their catalogues hold the same items, in whatever order. */
export function findSymmetry(catalogues: readonly Int32Array[]): Symmetry | undefined {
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
  return { actionsFor: catalogues.map((rows) => translations.get(rows) as number[]) };
}
