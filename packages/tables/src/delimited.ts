import { type Content, firstRows } from "./content.js";
import { findLayout, type Layout } from "./layout.js";
import { countLines } from "./lines.js";
import { mayBeUnquoted } from "./quotes.js";
import { scanRows } from "./rows.js";
import { checkSeparator, chooseLayout } from "./separator.js";
import { chunksOf, type Source } from "./source.js";

const QUOTE = 34;

/** Text with a separator between its fields. */
export function openDelimited(source: Source): Content {
  return {
    async findLayout(given, hints): Promise<Layout> {
      const layoutWith = async (separator: string, literalQuotes = source.literalQuotes): Promise<Layout> => {
        const rows = await firstRows((visit) => scanRows({ ...source, literalQuotes }, separator, visit));
        const isUnquoted = mayBeUnquoted(separator) && rows.some(({ problem }) => problem);
        return isUnquoted ? layoutWith(separator, true) : { ...findLayout(rows, separator, hints), literalQuotes };
      };
      const first = await (given.separator === undefined
        ? chooseLayout(layoutWith, source.name, hints)
        : layoutWith(checkSeparator(given.separator)));
      const isSettled = first.literalQuotes || !(await hasStrayQuote(source, first.separator));
      return isSettled ? first : layoutWith(first.separator, true);
    },
    countRows: (limit, onProgress) => countLines({ ...source, onProgress }, limit),
    scan: (visit, onProgress, { separator, literalQuotes }) =>
      scanRows({ ...source, literalQuotes, onProgress }, separator, visit),
  };
}

/** One quotation mark that cannot be quoting, however far down, shows that the file's writer quotes nothing. */
async function hasStrayQuote(source: Source, separator: string): Promise<boolean> {
  if (!mayBeUnquoted(separator) || !(await hasQuote(source))) return false;
  let found = false;
  await scanRows(source, separator, (_cells, _line, problem) => {
    found = problem !== undefined;
    return !found;
  });
  return found;
}

async function hasQuote({ bytes }: Source): Promise<boolean> {
  for await (const chunk of chunksOf(bytes)) if (chunk.includes(QUOTE)) return true;
  return false;
}
