import { lstatSync, mkdirSync, renameSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { InputError } from "@counterplay/checks";
import { looksLikeOutput } from "./likeness.js";
import { hashOf, type Receipt, readReceipts, withDraft, writeReceipts } from "./receipt.js";

/** What is at an output's path: a file that must stay there, or else one whose `writer` may be unknown. */
interface Occupant {
  readonly objection?: string;
  readonly hash?: string;
  readonly writer?: string;
}

function occupantOf(file: string): Occupant {
  const found = lstatSync(file, { throwIfNoEntry: false });
  if (!found || (found.isFile() && found.size === 0)) return {};
  const foreign = { objection: "Counterplay did not write this" };
  if (!found.isFile()) return foreign;
  // In this order, as another run may be saving: its receipt is in place before its file.
  const [hash, receipts] = [hashOf(file), readReceipts(file)];
  const receipt = receipts.findLast((each) => each.hash === hash);
  if (receipt) return { hash, writer: receipt.command };
  if (receipts.length > 0) return { objection: "this was changed after Counterplay wrote it" };
  return looksLikeOutput(file) ? { hash } : foreign;
}

/** Refuses an output that would replace a file that Counterplay did not write, or one that was edited since. */
export function checkReplaceable(file: string): void {
  const { objection } = occupantOf(file);
  if (objection) throw new InputError(`${objection}, and it would be replaced. Move it, or save elsewhere.`, { file });
}

/**
 * Saves all of a text or none of it, and returns a note if an earlier output was kept under another name. It is
 * synchronous so that Ctrl-C cannot cut in.
 */
export function saveOutput(command: string, file: string, text: string): string | undefined {
  mkdirSync(dirname(file), { recursive: true });
  return withDraft(dirname(file), text, (draft) => placeOutput(command, file, draft));
}

/** As `saveOutput`, for a finished draft on the same disk. Only the command's own unedited output is replaced. */
export function placeOutput(command: string, file: string, draft: string): string | undefined {
  const fresh = { hash: hashOf(draft), command };
  const { objection, hash, writer } = occupantOf(file);
  if (objection) {
    const spare = spareName(file, "new", fresh.hash);
    renameSync(draft, spare);
    throw new InputError(`${objection}, so it stays as it is. The new output is in ${spare}.`, { file });
  }
  const mustKeep = hash !== undefined && hash !== fresh.hash && writer !== command;
  const kept = mustKeep ? spareName(file, writer ?? "earlier", hash) : undefined;
  if (kept) renameSync(file, kept);
  // With both receipts, the file is known whether or not the rename is reached.
  const earlier: Receipt[] = hash && writer ? [{ hash, command: writer }] : [];
  writeReceipts(file, [...earlier, fresh]);
  renameSync(draft, file);
  return kept && `Kept the earlier ${file} as ${kept}`;
}

/** The first of `report-LABEL.html`, `report-LABEL-2.html` and so on that is free, or has these contents already. */
function spareName(file: string, label: string, hash: string): string {
  const { dir, name, ext } = parse(file);
  for (let number = 1; ; number++) {
    const spare = join(dir, `${name}-${label}${number > 1 ? `-${number}` : ""}${ext}`);
    const found = lstatSync(spare, { throwIfNoEntry: false });
    if (!found || (found.isFile() && hashOf(spare) === hash)) return spare;
  }
}
