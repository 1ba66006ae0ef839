import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { checkChoice, checkKeys, InputError } from "@counterplay/checks";

export const datasetNames = ["ml-1m", "ml-100k"] as const;

const CHECKSUMS = { "ml-1m": "c4d9eecfca2ab87c1945afe126590906", "ml-100k": "0e33842e24a9c977be4e0107933c0723" };
const GROUPLENS = "https://files.grouplens.org/datasets/movielens";
const TIMEOUT_MS = 300_000;
const MAX_ARCHIVE_BYTES = 50_000_000;

export interface DownloadOptions {
  /** By default `counterplay` in `$XDG_CACHE_HOME` or `~/.cache`. */
  readonly cacheFolder?: string;
  /** A mirror that serves `NAME.zip`. */
  readonly baseUrl?: string;
  /** The checksum to expect, for a mirror that packed the archive anew. */
  readonly md5?: string;
}

/** The path of a data set's zip, which is downloaded unless the cache holds a copy with the right checksum. */
export async function downloadDataset(name: string, options: DownloadOptions = {}): Promise<string> {
  checkKeys("downloadDataset", options, ["cacheFolder", "baseUrl", "md5"]);
  const dataset = checkChoice("dataset", name, datasetNames);
  const {
    cacheFolder = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "counterplay"),
    baseUrl = GROUPLENS,
    md5 = CHECKSUMS[dataset],
  } = options;
  const { createHash, randomUUID } = await import("node:crypto");
  const checksum = (bytes: Uint8Array): string => createHash("md5").update(bytes).digest("hex");

  const path = join(cacheFolder, `${dataset}.zip`);
  const cached = await readFile(path).catch(() => undefined);
  if (cached && checksum(cached) === md5) return path;

  const url = `${baseUrl.replace(/\/$/, "")}/${dataset}.zip`;
  const bytes = await fetchArchive(url);
  if (checksum(bytes) !== md5) {
    throw new InputError(`${url} has the MD5 checksum ${checksum(bytes)}, not ${md5}, so it was not kept. ${BY_HAND}`);
  }
  await saveWhole(path, `${path}.${randomUUID()}.part`, bytes);
  return path;
}

const BY_HAND = "Try again, or download it yourself and give the zip as the ratings file.";

async function fetchArchive(url: string): Promise<Uint8Array> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
      size += chunk.length;
      if (size > MAX_ARCHIVE_BYTES) throw new Error("the answer is far too large");
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    throw new InputError(`Could not download ${url} (${cause?.code ?? message}). Are you online? ${BY_HAND}`);
  }
}

/** Renaming is atomic, so the cache never holds half an archive under its real name. */
async function saveWhole(path: string, temporary: string, bytes: Uint8Array): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(temporary, bytes);
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    const { code } = error as NodeJS.ErrnoException;
    const problem = `The download cannot be saved (${code}). Set XDG_CACHE_HOME to a folder that you can write to.`;
    throw new InputError(problem, { file: path });
  }
}
