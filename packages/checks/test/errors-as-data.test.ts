import { expect, test } from "vitest";
import { checkChoice, checkInteger, errorText, InputError, mention, phrase, phraseText } from "../src/index.js";

const problem = phrase`Row ${3} is unclear. Give ${mention("dateOrder", "dmy")}, or ${phrase`check ${mention("time")}`}.`;
const error = new InputError(problem, { code: "unclear", file: "a.csv", line: 3, choices: ["dmy", "mdy"] });

function thrownBy(run) {
  try {
    run();
  } catch (thrown) {
    return thrown;
  }
}

test("the message names options as a program writes them", () => {
  expect(error.message).toBe('a.csv, line 3: Row 3 is unclear. Give `dateOrder: "dmy"`, or check `time`.');
});

test.each([structuredClone, (data) => JSON.parse(JSON.stringify(data))])("the data survives a copy", (copy) => {
  const back = InputError.fromData(copy(error.toData()));
  expect(back).toBeInstanceOf(InputError);
  expect(back).toMatchObject({
    message: error.message,
    code: "unclear",
    file: "a.csv",
    line: 3,
    option: "dateOrder",
    choices: ["dmy", "mdy"],
  });
});

test("a front end words the options that it knows, and never a user's text", () => {
  const wording = ({ option }) => (option === "time" ? "the time column" : undefined);
  expect(errorText(error.toData(), wording)).toMatch(/Give `dateOrder: "dmy"`, or check the time column.$/);
  expect(phraseText(phrase`Found ${"`time`"}.`, wording)).toBe("Found `time`.");
});

test("a failed check carries its option and choices", () => {
  expect(thrownBy(() => checkChoice("noise", "x", ["a", "b"]))).toMatchObject({
    code: "bad-value",
    option: "noise",
    choices: ["a", "b"],
  });
  expect(thrownBy(() => checkInteger("The number of creators", 0.5)).option).toBeUndefined();
  expect(new InputError("Wrong.")).toMatchObject({ code: "bad-input", message: "Wrong." });
});
