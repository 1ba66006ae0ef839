import { InputError } from "@counterplay/checks";
import { notUtf8 } from "./faults.js";
import { MAX_ROW_LENGTH } from "./limits.js";
import { chunksOf, joinBytes, type Source } from "./source.js";

/** How much is text at a time. */
export const USUAL_LENGTH = 1 << 15;
const LF = 10;
const CR = 13;

/** Gives a file's text a few lines at a time, each ending in `\n`, so that a large file is never held as text. */
export class TextReader {
  private readonly pieces: AsyncGenerator<Uint8Array | undefined>;
  private readonly decoder: InstanceType<typeof TextDecoder>;
  private text = "";

  constructor(private readonly source: Source) {
    this.pieces = wholeLines(source);
    this.decoder = new TextDecoder(source.encoding);
  }

  /** Whole lines of at least this length, or as many as are left. `line` is the place for a message. */
  async take(length: number, line: number): Promise<string> {
    const { name: file } = this.source;
    while (this.text.length < length) {
      const { done, value } = await this.pieces.next();
      if (done) break;
      if (!value) throw new InputError("This row is too long. Check that the file is a table.", { file, line });
      const text = this.decoder.decode(value).replace(/\r\n?/g, "\n");
      if (text.includes("\0")) throw notUtf8(file);
      this.text += text.endsWith("\n") ? text : `${text}\n`;
    }
    const end = this.text.indexOf("\n", length - 1) + 1 || this.text.length;
    const taken = this.text.slice(0, end);
    this.text = this.text.slice(end);
    return taken;
  }

  putBack(text: string): void {
    this.text = text + this.text;
  }

  async close(): Promise<void> {
    await this.pieces.return(undefined);
  }
}

/** Pieces that end where a line does, so that no character is cut in two. `undefined` stands for an overlong line. */
async function* wholeLines({ bytes, onProgress }: Source): AsyncGenerator<Uint8Array | undefined> {
  let parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunksOf(bytes, onProgress)) {
    for (let start = 0; start < chunk.length; ) {
      const end = endOfLine(chunk, start + Math.max(0, USUAL_LENGTH - size));
      const part = chunk.subarray(start, end);
      parts.push(part);
      size += part.length;
      start += part.length;
      if (size > 2 * MAX_ROW_LENGTH) return yield undefined;
      if (end === undefined) break;
      yield joinBytes(parts);
      [parts, size] = [[], 0];
    }
  }
  if (size > 0) yield joinBytes(parts);
}

/** A carriage return that is the last byte may yet be followed by a line feed. */
function endOfLine(bytes: Uint8Array, from: number): number | undefined {
  for (let at = from; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte <= CR && (byte === LF || (byte === CR && (bytes[at + 1] ?? LF) !== LF))) return at + 1;
  }
  return undefined;
}

/**
 * The lines that are not empty, found without decoding, or the empty ones if those pass `limit`. Counting stops once
 * either does.
 */
export async function countLines({ bytes, onProgress }: Source, limit: number): Promise<number> {
  const lines = { filled: 0, empty: 0 };
  let last = LF;
  for await (const chunk of chunksOf(bytes, onProgress)) {
    addLineEnds(lines, chunk, last);
    last = chunk.at(-1) ?? last;
    if (lines.empty > limit) return lines.empty;
    if (lines.filled > limit) break;
  }
  return last === LF || last === CR ? lines.filled : lines.filled + 1;
}

function addLineEnds(lines: { filled: number; empty: number }, bytes: Uint8Array, last: number): void {
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte > CR || (byte !== LF && byte !== CR)) continue;
    const before = at > 0 ? bytes[at - 1] : last;
    if (before !== LF && before !== CR) lines.filled++;
    else if (before === LF || byte === CR) lines.empty++;
  }
}
