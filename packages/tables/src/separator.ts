import { InputError, mention, phrase, quote } from "@counterplay/checks";
import { question } from "./faults.js";
import type { Hints, Layout } from "./layout.js";
import { looksNumeric } from "./numbers.js";

/** From the least likely to turn up inside a field to the most. A space stands for any run of spaces. */
const SEPARATORS = ["\t", "::", ";", "|", ",", " "];

const SPELLED_OUT = new Map([
  ["tab", "\t"],
  ["\\t", "\t"],
  ["space", " "],
  ["comma", ","],
  ["semicolon", ";"],
]);

export function checkSeparator(given: string): string {
  if (typeof given === "string" && /^[^"\r\n\uFEFF]+$/.test(given)) return SPELLED_OUT.get(given) ?? given;
  throw new InputError(
    phrase`${mention("separator")} must be tab, space or the characters between fields, not ${quote(given)}.`,
  );
}

/** Of the layouts that the separators give, the one that best makes a table of numbers. */
export async function chooseLayout(
  layoutWith: (separator: string) => Promise<Layout>,
  file: string,
  { isRecord }: Hints,
): Promise<Layout> {
  const layouts = await Promise.all(SEPARATORS.map((separator) => layoutWith(separator)));
  const withRecords = layouts.filter(
    ({ separator, width, sample }) => separator !== " " && width > 1 && sample.some(({ cells }) => isRecord?.(cells)),
  );
  if (withRecords.length === 1) return withRecords[0];
  const [best, second] = layouts.map((layout) => ({ layout, fit: fitness(layout) })).sort((a, b) => b.fit - a.fit);
  // Split at their spaces, names such as "Apollo 13" would give up numbers.
  const ofWords = layouts.find(({ separator, isWords }) => isWords && separator !== " ");
  if (ofWords && best.layout.separator === " " && rowsSplit(ofWords) >= rowsSplit(best.layout)) return ofWords;
  if (second.fit >= 1 && second.fit > 0.9 * best.fit) {
    const choices = [best.layout.separator, second.layout.separator];
    const problem = `Fields could be separated by ${choices.map(quote).join(" or by ")}.`;
    throw question(phrase`${problem} Choose with ${mention("separator")}.`, choices, { file });
  }
  return best.layout;
}

/** How many of the first rows have the table's width, with no pair of quotation marks torn apart. */
function rowsSplit({ header, width, sample }: Layout): number {
  const isWhole = (cell: string): boolean => cell.split('"').length % 2 === 1;
  return sample.filter(({ cells }) => cells.length === width && cells.every(isWhole)).length + (header ? 1 : 0);
}

/** The right separator gives rows of one width, frees the numbers, and leaves no likelier separator in a field. */
function fitness({ separator, header, width, sample }: Layout): number {
  const likelier = SEPARATORS.slice(0, SEPARATORS.indexOf(separator));
  let total = 0;
  for (const { cells } of sample) {
    if (cells.length < Math.max(2, width) || cells.slice(width).some(Boolean)) continue;
    // Split at its spaces, "1, 2, 3" would pass for numbers with decimal commas.
    const words = cells.filter((cell) => !looksNumeric(cell) || cell.endsWith(","));
    const numbers = cells.length - words.length;
    const unsplit = words.some((word) => likelier.some((other) => word.includes(other)));
    total += (0.001 + numbers + numbers / width) * (unsplit ? 0.1 : 1);
  }
  return header && width > 2 ? 20 * (total + 0.001) : total;
}
