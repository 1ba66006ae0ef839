import { looksNumeric } from "./numbers.js";

const REMEDY = 'Put the field in quotation marks, and write "" for each one inside it.';

export const MALFORMED = `A quoted field is not closed properly. ${REMEDY}`;
export const JOINS_ROWS = `A quotation mark opens a field that takes in the rows below it. ${REMEDY}`;
export const UNCLOSED_FOR_LONG = "This row is too long. Check for an unclosed quotation mark.";

/** CSV prescribes quoting. With any other separator, some programs quote and others write text as it is. */
export function mayBeUnquoted(separator: string): boolean {
  return separator !== "," && separator !== ";";
}

/** Whether most of the lines are rows in their own right: as wide as the first, with a number where it has one. */
export function joinsRows(cells: readonly string[], separator: string): boolean {
  const text = cells.map((cell) => (cell.includes("\n") ? cell : cell.replaceAll(separator, "_"))).join(separator);
  const lines = text
    .split("\n")
    .filter((line) => line.trim() !== "")
    .map((line) => line.split(separator).filter((cell) => cell !== "" || separator !== " "));
  const [first = []] = lines;
  const numeric = first.flatMap((cell, column) => (looksNumeric(cell.trim()) ? [column] : []));
  const alike = lines.filter(
    (line) => line.length === first.length && numeric.some((column) => looksNumeric(line[column].trim())),
  );
  return first.length > 1 && alike.length > 1 && 2 * alike.length > lines.length;
}
