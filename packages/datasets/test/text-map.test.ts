import fc from "fast-check";
import { expect, test } from "vitest";
import { TextMap } from "../src/ratings/text-map.js";

test("it agrees with Map", () => {
  const entry = fc.tuple(fc.string({ unit: "binary", maxLength: 3 }), fc.nat(5_000_000));
  fc.assert(
    fc.property(fc.array(entry, { size: "medium" }), (entries) => {
      const [texts, map] = [new TextMap(), new Map()];
      for (const [key, value] of [...entries, ...entries]) {
        expect(texts.get(key)).toBe(map.get(key) ?? -1);
        if (map.has(key)) continue;
        texts.add(key, value);
        map.set(key, value);
      }
    }),
  );
});

test("keys of one length with the same FNV-1a hash stay apart", () => {
  const texts = new TextMap();
  texts.add("declinate", 1);
  expect(texts.get("macallums")).toBe(-1);
});
