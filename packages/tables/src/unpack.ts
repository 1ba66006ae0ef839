import { InputError, isInputError } from "@counterplay/checks";
import { megabytes } from "./faults.js";
import { MAX_FILE_BYTES, MAX_PACKING, MAX_TEXT_BYTES } from "./limits.js";
import {
  allBytes,
  chunksOf,
  holdIfSmall,
  type Progress,
  type Source,
  type StreamedBytes,
  startsWith,
} from "./source.js";

/** The files in a zip. Each is unpacked only when opened, only into memory, and checked against its checksum. */
export interface Archive {
  readonly paths: readonly string[];
  /** The size of a file once it is unpacked. */
  sizeOf(path: string): number;
  open(path: string): Promise<Source>;
}

/** A browser unpacks each piece whole, and it may grow a thousandfold. */
const PIECE_BYTES = 1 << 16;

export function isGzip(start: Uint8Array): boolean {
  return startsWith(start, "\x1f\x8b");
}

export function isZip(start: Uint8Array): boolean {
  return startsWith(start, "PK\x03") || startsWith(start, "PK\x05");
}

/** What a gzip file holds. The platform's inflater checks the checksum at the end. */
export function gunzip({ name: file, bytes }: Source): StreamedBytes {
  const length = mostUnpacked(bytes.length);
  async function* chunks(onProgress?: Progress): AsyncIterable<Uint8Array> {
    const { readable, writable } = new DecompressionStream("gzip");
    const writer = writable.getWriter();
    const feed = async (): Promise<void> => {
      for await (const chunk of chunksOf(bytes, onProgress)) {
        for (let at = 0; at < chunk.length; at += PIECE_BYTES) await writer.write(chunk.slice(at, at + PIECE_BYTES));
      }
      await writer.close();
    };
    feed().catch((error) => writer.abort(error).catch(ignore));
    let size = 0;
    try {
      for await (const chunk of drain(readable)) {
        size += chunk.length;
        if (size > length) throw tooLargeUnpacked(length, file);
        yield chunk;
      }
    } catch (error) {
      throw isInputError(error) ? error : new InputError("This gzip file is damaged. Fetch it again.", { file });
    }
  }
  return { length, chunks };
}

export async function openArchive(source: Source): Promise<Archive> {
  const { name, bytes } = source;
  // This entry uses the platform's own inflater, and so needs neither WebAssembly nor workers.
  const zip = await import("@zip.js/zip.js/lib/zip-core-custom.js");
  const refuse = (error?: unknown): never => {
    const problem =
      (error as Error | undefined)?.message === zip.ERR_INVALID_CRC32
        ? "This zip is damaged: it fails its checksum. Fetch it again."
        : "This zip is damaged, encrypted or packed by a rare method. Fetch it again, or unpack it first.";
    throw new InputError(problem, { file: name });
  };
  const options = { checkCrc32: true, useWebWorkers: false, filenameValidation: "tolerant" } as const;
  const reader = new zip.ZipReader(new zip.Uint8ArrayReader(await allBytes(source)), options);
  const entries = (await reader.getEntries().catch(refuse)).filter((entry) => !entry.directory);
  const paths = entries.map(({ filename }) => filename);
  const places = new Map(paths.map((path, at) => [path, at]));
  if (places.size < paths.length) refuse();
  const entryOf = (path: string): (typeof entries)[number] => entries[places.get(path) ?? -1];
  return {
    paths,
    sizeOf: (path) => entryOf(path).uncompressedSize,
    async open(path): Promise<Source> {
      const file = `${name}/${path.replace(/\p{Cc}/gu, "")}`;
      const entry = entryOf(path);
      const length = entry.uncompressedSize;
      if (length > mostUnpacked(bytes.length)) throw tooLargeUnpacked(mostUnpacked(bytes.length), file);
      async function* chunks(onProgress?: Progress): AsyncIterable<Uint8Array> {
        let fail: (error: unknown) => void = ignore;
        const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
          start(controller): void {
            fail = (error): void => controller.error(error);
          },
        });
        const unpacked = entry.getData(writable);
        unpacked.catch(fail);
        let size = 0;
        try {
          for await (const chunk of drain(readable)) {
            onProgress?.(size / length);
            size += chunk.length;
            if (size > length) refuse();
            yield chunk;
          }
          await unpacked;
        } catch (error) {
          refuse(error);
        }
      }
      return { name: file, bytes: await holdIfSmall({ length, chunks }) };
    },
  };
}

/** Not every browser can iterate over a stream. */
async function* drain(stream: ReadableStream<Uint8Array>): AsyncIterable<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel().catch(ignore);
  }
}

/** A small file cannot make us work through gigabytes. */
export function mostUnpacked(packedBytes: number): number {
  return Math.min(MAX_TEXT_BYTES, Math.max(MAX_FILE_BYTES, MAX_PACKING * packedBytes));
}

export function tooLargeUnpacked(limit: number, file: string): InputError {
  const problem = `Unpacked, the file holds more than ${megabytes(limit)}. Use a smaller part of it.`;
  return new InputError(problem, { code: "too-large", file });
}

function ignore(): void {}
