import { InputError } from "@counterplay/checks";

const MOST_ADDED_VALUES = 5_000_000;

/** Refuses a YAML document whose aliases would multiply a short text into more values than can be checked. */
export function checkAliases(document: unknown, file?: string): void {
  const sizes = new Map<object, number>();
  let added = 0;
  const sizeOf = (value: unknown): number => {
    if (typeof value !== "object" || value === null) return 1;
    const known = sizes.get(value);
    added += known ?? 0;
    if (known !== undefined) return known;
    // A list that holds itself has no end.
    sizes.set(value, Number.POSITIVE_INFINITY);
    const size = Object.values(value).reduce((sum: number, part) => sum + sizeOf(part), 1);
    sizes.set(value, size);
    return size;
  };
  sizeOf(document);
  if (added > MOST_ADDED_VALUES) {
    const limit = MOST_ADDED_VALUES.toLocaleString("en");
    throw new InputError(`too large: its aliases (*name) stand for more than ${limit} values. Use fewer.`, { file });
  }
}
