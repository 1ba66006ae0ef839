/** What the reader of a file cannot settle by itself. */
export interface Questions {
  asksDateOrder?: true;
  /** The column, if the reader found it, and the first few of its values. */
  facilities?: { column: string; names: readonly string[] };
}

const QUOTED = /"(?:[^"\\]|\\.)*"(?=, |\.$)/g;
const CONTROLS = {
  "--time": "“Time column”",
  "--value": "“Count column”",
  "--where": "“Facility”",
  "--date-order": "“Date order”",
  "--slot": "“Slot length”",
  "--aggregate": "“Each reading counts”",
};

export function questionsIn(message: string): Questions {
  if (message.includes("--date-order")) return { asksDateOrder: true };
  const [, column, names] =
    /Column ("(?:[^"\\]|\\.)*"|\d+) tells \d+ facilities apart: (.*) Choose/.exec(message) ?? [];
  if (!column || !names) return message.includes("--where") ? { facilities: { column: "", names: [] } } : {};
  const unquote = (text: string): string => String(JSON.parse(text));
  return { facilities: { column: unquote(column), names: names.match(QUOTED)?.map(unquote) ?? [] } };
}

/** The reader's messages name the command line's options. Here the page's controls stand for them. */
export function inPageWords(message: string): string {
  return message
    .replace(/Choose one, as in --where .*/, "Choose one under --where.")
    .replace(/, as in --time .*/, ".")
    .replace("Give --date-order dmy or --date-order mdy", "Choose under --date-order")
    .replace("with --aggregate sum", "by choosing “Arrivals” under --aggregate")
    .replace(/ COLUMN=VALUE| DATE,HOUR/g, "")
    .replace(/(?<=^| )--[a-z-]+/g, (flag) => Reflect.get(CONTROLS, flag) ?? `${flag} (on the command line)`);
}
