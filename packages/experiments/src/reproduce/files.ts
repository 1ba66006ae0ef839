import { csvLine } from "@counterplay/datasets";
import { dump } from "js-yaml";
import { experiments } from "./creators/catalogue.js";
import type { Reproduction } from "./types.js";

/** The names that `reproductionFiles` will give, before the result is computed. */
export function reproductionFileNames(name: string): string[] {
  return [`${name}.csv`, `${name}.svg`, ...(name in experiments ? [`${name}.yaml`] : [])];
}

/** A result as files, by name: its rows, its chart and the spec that makes it. */
export function reproductionFiles({ name, rows, svg, spec }: Reproduction): Record<string, string> {
  const columns = Object.keys(rows[0]);
  return {
    [`${name}.csv`]: [columns, ...rows.map((row) => columns.map((column) => row[column]))]
      .map((line) => csvLine(line))
      .join(""),
    [`${name}.svg`]: svg,
    ...(spec && {
      [`${name}.yaml`]: dump(spec, { flowLevel: Array.isArray(spec.grid) ? 3 : 2, noRefs: true, lineWidth: -1 }),
    }),
  };
}
