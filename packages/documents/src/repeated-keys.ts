import { InputError, quote } from "@counterplay/checks";

/** A brace, or a string with the colon that makes it a key. Long lists of numbers are passed over at once. */
const TOKEN = /[{}]|("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?/g;

/** Refuses valid JSON that gives a key twice, of which `JSON.parse` would silently keep the last. */
export function checkKeysDiffer(json: string, file?: string): void {
  const objects: Set<string>[] = [];
  for (const { 0: token, 1: text, 2: colon, index } of json.matchAll(TOKEN)) {
    if (token === "{") objects.push(new Set());
    if (token === "}") objects.pop();
    if (!colon) continue;
    const key: string = JSON.parse(text);
    const keys = objects[objects.length - 1];
    if (keys.has(key)) {
      const line = json.slice(0, index).split(/\r\n?|\n/).length;
      throw new InputError(`the key ${quote(key)} is given twice. Keep one of them.`, { file, line });
    }
    keys.add(key);
  }
}
