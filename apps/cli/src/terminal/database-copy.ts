import type { DatabaseCopy } from "@counterplay/assistant-service";
import { print } from "./output.js";
import { facts } from "./table.js";

export function printCopy(options: { json?: boolean }, copy: DatabaseCopy): void {
  const { file, facilities, bytes, kept } = copy;
  print(options, copy, () => [
    facts({
      saved: `${file}, ${bytes.toLocaleString("en")} bytes`,
      facilities: `${facilities}`,
      "kept the earlier file as": kept !== null && kept,
    }),
  ]);
}
