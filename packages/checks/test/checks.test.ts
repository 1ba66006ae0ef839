import fc from "fast-check";
import { expect, test } from "vitest";
import { checkChoice, checkInteger, checkKeys, checkNumber, InputError, isInputError, quote } from "../src/index.js";

test("values within the limits come back", () => {
  expect(checkNumber("beta", 0, { min: 0, max: 0 })).toBe(0);
  expect(checkInteger("k", 3, { above: 2 })).toBe(3);
  expect(checkChoice("concept", "ce", ["cce", "ce"])).toBe("ce");
});

test.each([
  [() => checkNumber("beta", -1, { min: 0 }), "beta must be a number of 0 or more, not -1."],
  [() => checkNumber("rate", 0, { above: 0, max: 1 }), "rate must be a number above 0 and at most 1, not 0."],
  [() => checkNumber("beta", "1"), 'beta must be a number, not "1".'],
  [() => checkNumber("beta", Number.NaN), "beta must be a number, not NaN."],
  [() => checkNumber("beta", Infinity, { max: 2 }), "beta must be a number of at most 2, not Infinity."],
  [() => checkInteger("k", 1.5, { min: 1, max: 9 }), "k must be a whole number from 1 to 9, not 1.5."],
  [() => checkChoice("concept", "x", ["cce", "ce"]), 'concept must be one of cce, ce, not "x".'],
])("a refusal names the option, the value and what is allowed (%#)", (check, message) => {
  expect(check).toThrow(expect.objectContaining({ name: "InputError", message }));
});

const keys = ["k", "beta", "incentive", "userWeights"];

test.each([
  ["incentives", " Did you mean incentive?"],
  ["weights", " Did you mean userWeights?"],
  ["user_weights", " Did you mean userWeights?"],
  ["btea", " Did you mean beta?"],
  ["K", " Did you mean k?"],
  ["colour", ""],
  ["constructor", ""],
])("the unknown key %s is refused, with the nearest if one is near", (key, guess) => {
  expect(() => checkKeys("topKGame", { k: 1, [key]: 0 }, keys)).toThrow(
    expect.objectContaining({
      code: "unknown-option",
      message: `topKGame has no option "${key}".${guess} It takes k, beta, incentive, userWeights.`,
    }),
  );
});

test("known and undefined keys pass, and only an object does", () => {
  const options = { beta: 1, other: undefined };
  expect(checkKeys("f", options, keys)).toBe(options);
  expect(() => checkKeys("f", options, [])).toThrow('f has no option "beta". It takes none.');
  for (const value of [null, undefined, 3, "k", []]) expect(() => checkKeys("f", value, keys)).toThrow("as an object");
});

test("an error starts with its place, and is told from other errors", () => {
  const error = new InputError("No rating.", { file: "a.csv", line: 3 });
  expect(error.message).toBe("a.csv, line 3: No rating.");
  expect([error, new Error("x"), "x"].map(isInputError)).toEqual([true, false, false]);
});

test("a quoted value is short and has no control characters", () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "binary", maxLength: 200 }), fc.anything({ withBigInt: true })), (value) => {
      expect(quote(value)).toMatch(/^\P{Cc}{0,61}$/u);
    }),
  );
});

test("a value that contains itself can be quoted", () => {
  const loop = [];
  loop.push(loop);
  expect(quote(loop)).toBe("a list");
  expect(quote({ loop })).toBe("an object");
});
