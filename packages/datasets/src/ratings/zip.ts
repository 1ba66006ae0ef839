import { firstBytes, isWorkbook, isZip, openArchive, type Source } from "@counterplay/tables";
import type { Collection } from "./collection.js";

/** The files in a zip. A workbook is a zip too, but counts as one table. */
export async function asZip(source: Source): Promise<Collection | undefined> {
  if (!isZip(await firstBytes(source.bytes))) return undefined;
  const archive = await openArchive(source);
  return isWorkbook(archive) ? undefined : { ...archive, name: source.name };
}
