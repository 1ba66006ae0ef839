const TOTAL = "(grand |sub-?|daily |day )?(totals?|totale|totaal|sum|summe|gesamt|average|mean)";
const WHOLE = new RegExp(`^${TOTAL}:?$`, "i");
const START = new RegExp(`^(${TOTAL}|(daily |day )?(max|min))\\b|\\btotal:?$`, "i");

/** Whether a label is just a word such as `Total`. `Total Recall` and `Max` may be names. */
export function namesSummary(label: string): boolean {
  return WHOLE.test(label);
}

/** Whether a cell that should hold a time introduces a summary instead, as `Total for March` does. */
export function startsSummary(cell: string): boolean {
  return START.test(cell);
}
