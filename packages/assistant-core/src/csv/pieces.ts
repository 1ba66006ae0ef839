import { LIMITS, TooLargeError } from "@counterplay/assistant-facility";
import { isExport } from "./export-csv.js";

const NEWLINE = 10;
/** Storing a piece holds up requests, so it is kept short. */
const PIECE_BYTES = 4 * 2 ** 20;

/** A file in its own right, whose rows start at this line of the whole. */
export interface Piece {
  readonly bytes: Uint8Array;
  readonly line: number;
}

/** A file within the limit is one piece. A larger export is cut at the ends of lines, with its header on each piece. */
export async function* piecesOf(
  file: Uint8Array | AsyncIterable<Uint8Array>,
  limit: number = LIMITS.fileBytes,
): AsyncGenerator<Piece> {
  let waiting: Uint8Array[] = [];
  let length = 0;
  let header: Uint8Array | undefined;
  let line = 2;
  const size = Math.min(limit, PIECE_BYTES);
  const piece = (rows: Uint8Array): Piece => {
    const first = line;
    for (let at = rows.indexOf(NEWLINE); at >= 0; at = rows.indexOf(NEWLINE, at + 1)) line++;
    return { bytes: Buffer.concat([header as Uint8Array, rows]), line: first };
  };
  for await (const chunk of file instanceof Uint8Array ? [file] : file) {
    waiting.push(chunk);
    length += chunk.length;
    if (length <= (header ? 2 * size : limit)) continue;
    let rest = Buffer.concat(waiting);
    if (!header && isExport(rest)) {
      header = Uint8Array.from(rest.subarray(0, rest.indexOf(NEWLINE) + 1));
      rest = rest.subarray(header.length);
    }
    // Enough is held back for the last piece to be more than a blank line.
    while (rest.length > 2 * size || !header) {
      const end = header ? rest.lastIndexOf(NEWLINE, size) + 1 : 0;
      if (end === 0) {
        const problem = `The file is larger than ${limit / 2 ** 20} MB, and is not an export as it was downloaded.`;
        throw new TooLargeError(`${problem} Send it in parts.`);
      }
      yield piece(rest.subarray(0, end));
      rest = rest.subarray(end);
    }
    [waiting, length] = [[rest], rest.length];
  }
  yield header ? piece(Buffer.concat(waiting)) : { bytes: new Uint8Array(Buffer.concat(waiting)), line: 1 };
}
