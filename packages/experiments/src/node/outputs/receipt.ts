import { createHash, randomUUID } from "node:crypto";
import { closeSync, openSync, readFileSync, readSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const CHUNK = 1 << 16;

/** Says that a command wrote the contents with this SHA-256 hash. */
export interface Receipt {
  readonly hash: string;
  readonly command: string;
}

const receiptFile = (file: string): string => join(dirname(file), `.${basename(file)}.counterplay`);

/** The receipts that lie beside an output. A file that is missing or damaged has none. */
export function readReceipts(file: string): Receipt[] {
  try {
    const lines = readFileSync(receiptFile(file), "utf8").matchAll(/^([0-9a-f]{64}) ([a-z-]+)$/gm);
    return Array.from(lines, ([, hash, command]) => ({ hash, command }));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return [];
    throw error;
  }
}

export function writeReceipts(file: string, receipts: readonly Receipt[]): void {
  const text = receipts.map(({ hash, command }) => `${hash} ${command}\n`).join("");
  withDraft(dirname(file), text, (draft) => renameSync(draft, receiptFile(file)));
}

/** Lends `use` a whole temporary file in `folder`, from where a rename is atomic. */
export function withDraft<Result>(folder: string, text: string, use: (draft: string) => Result): Result {
  const draft = join(folder, `.counterplay-${randomUUID()}`);
  try {
    writeFileSync(draft, text);
    return use(draft);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** A file in pieces, each valid until the next: a sweep's results may be larger than memory. */
export function* chunksOf(file: string): Generator<Buffer> {
  const [handle, chunk] = [openSync(file, "r"), Buffer.allocUnsafe(CHUNK)];
  try {
    for (let size = readSync(handle, chunk); size > 0; size = readSync(handle, chunk)) yield chunk.subarray(0, size);
  } finally {
    closeSync(handle);
  }
}

export function hashOf(file: string): string {
  const hash = createHash("sha256");
  for (const chunk of chunksOf(file)) hash.update(chunk);
  return hash.digest("hex");
}
