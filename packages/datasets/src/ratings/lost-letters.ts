import { chunksOf, notUtf8, type Source, textBytes } from "@counterplay/tables";

/** Refuses names that did not decode. The same mark in valid UTF-8 is an older loss, which saving again cannot mend. */
export async function checkDecoded(source: Source, names: readonly string[]): Promise<void> {
  if (names.some((name) => name.includes("\uFFFD")) && !(await isUtf8(source))) throw notUtf8(source.name);
}

export async function isUtf8(source: Source): Promise<boolean> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  try {
    for await (const chunk of chunksOf(await textBytes(source))) decoder.decode(chunk, { stream: true });
    decoder.decode();
    return true;
  } catch (error) {
    if (error instanceof TypeError) return false;
    throw error;
  }
}
