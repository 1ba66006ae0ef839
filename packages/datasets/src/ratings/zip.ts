import { InputError } from "@counterplay/checks";
import { checkFileSize, MAX_FILE_BYTES, type Source } from "@counterplay/tables";
import type { Collection } from "./collection.js";

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

/** Files are unpacked only when opened, only into memory, and checked against their checksums. */
export async function openZip({ name, bytes }: Source & { bytes: Uint8Array }): Promise<Collection> {
  // This entry uses the platform's own inflater, and so needs neither WebAssembly nor workers.
  const zip = await import("@zip.js/zip.js/lib/zip-core-custom.js");
  const refuse = (error?: Error): never => {
    const problem =
      error?.message === zip.ERR_INVALID_CRC32
        ? "This zip is damaged: it fails its checksum. Fetch it again."
        : "This zip is damaged, encrypted or packed by a rare method. Fetch it again, or unpack it first.";
    throw new InputError(problem, { file: name });
  };
  const options = { checkCrc32: true, useWebWorkers: false, filenameValidation: "tolerant" } as const;
  const reader = new zip.ZipReader(new zip.Uint8ArrayReader(bytes), options);
  const entries = (await reader.getEntries().catch(refuse)).filter((entry) => !entry.directory);
  const paths = entries.map(({ filename }) => filename);
  if (new Set(paths).size < paths.length) refuse();
  if (paths.includes("xl/workbook.xml") || paths.includes("content.xml")) {
    throw new InputError("This is a spreadsheet. Save the sheet as CSV UTF-8.", { file: name });
  }
  return {
    name,
    paths,
    async open(path): Promise<Source> {
      const file = `${name}/${path.replace(/\p{Cc}/gu, "")}`;
      const entry = entries[paths.indexOf(path)];
      checkFileSize(entry.uncompressedSize, MAX_FILE_BYTES, file);
      return { name: file, bytes: await entry.getData(new zip.Uint8ArrayWriter()).catch(refuse) };
    },
  };
}
