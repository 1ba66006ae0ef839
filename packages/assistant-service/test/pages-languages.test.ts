import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { languagesWith } from "../src/pages/visitors/messages.js";
import builtIn from "../src/pages/visitors/messages.json" with { type: "json" };
import { startService } from "../src/service.js";
import { setUp, wordsOf } from "./pages-setup.js";

async function read(header, query = "", added = {}) {
  const { app, canteen } = setUp(undefined, { languages: languagesWith(added) });
  await canteen({}, () => 22);
  // Another visitor came first, whose page must not be served again.
  await app.request("/f/canteen", { headers: { "accept-language": "es" } });
  const response = await app.request(`/f/canteen${query}`, { headers: { "accept-language": header } });
  expect(response.headers.get("vary")).toBe("accept-language");
  return wordsOf(await response.text());
}

test("every built-in language has every message, with the slots of the English one", () => {
  const slotsOf = (messages) =>
    Object.entries(messages).map(([key, text]) => [
      key,
      ...new Set(
        JSON.stringify(text)
          .match(/\{\w+\}/g)
          ?.sort(),
      ),
    ]);
  for (const language of ["de", "fr", "es"]) expect(slotsOf(builtIn[language])).toEqual(slotsOf(builtIn.en));
});

test.each([
  ["", "", "Wednesday 12 March · Open until 14:00"],
  ["en-US,en;q=0.9", "", "Wednesday, March 12 · Open until 2 PM"],
  ["de-AT", "", "Mittwoch, 12. März · Geöffnet bis 14:00"],
  ["en;q=0.2, fr-CH;q=0.8, xx", "", "Ouvert jusqu’à 14:00"],
  ["es-US", "", "Abierto hasta las 2 p"],
  ["ja, de;q=0, *;q=0.1", "", "Open until 14:00"],
  [";;=,__proto__,é", "", "Open until 14:00"],
  ["en-US", "?clock=24", "Open until 14:00"],
  ["en-US", "?lang=de", "Geöffnet bis 14:00"],
  ["de", "?lang=<b>&clock=7", "Geöffnet bis 14:00"],
])("follows the languages %j and the address %j", async (header, query, words) => {
  expect(await read(header, query)).toContain(words);
});

test("an operator's messages add a language or a region, change a word, and stay text", async () => {
  const added = {
    pl: {
      about: "Około {people}",
      aboutWithRange: "Około {people}",
      people: { few: "{count} osoby", other: "{count} osób" },
    },
    "de-ch": { busy: "Vill los" },
    en: { week: "<Week> $& more" },
  };
  // In Polish, 22 takes the form "few".
  expect(await read("pl-PL", "", added)).toMatch(/Busy Około 22 osoby.*&lt;Week&gt; \$&amp; more/);
  expect(await read("de-CH", "", added)).toContain("Jetzt erwartet Vill los");
  expect(await read("de-DE", "", added)).toContain("Jetzt erwartet Voll");
});

test.each([
  [[], "must be a set of keys"],
  [{ italiano: {} }, "not a language tag"],
  [{ it: { bussy: "x" } }, "is not a message"],
  [{ it: { busy: 3 } }, "it.busy must be a text"],
  [{ it: { opensAt: "Apre alle {ora}" } }, "takes {time}"],
  [{ it: { people: { one: "persona" } } }, '"other"'],
])("refuses the messages %j", (added, words) => {
  expect(() => languagesWith(added)).toThrow(words);
});

test("the service reads a file of messages, and names it in an error", async () => {
  const folder = mkdtempSync(join(tmpdir(), "counterplay-messages-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const messages = join(folder, "messages.yaml");
  const start = () => startService({ db: ":memory:", port: 0, messages });
  await expect(start()).rejects.toThrow(/messages\.yaml: .*cannot be read/);
  writeFileSync(messages, "it:\n  nope: x\n");
  await expect(start()).rejects.toThrow(/messages\.yaml: .*not a message/);
  writeFileSync(messages, "it:\n  noSuchPlace: Luogo sconosciuto\n");
  const { url, stop } = await start();
  onTestFinished(stop);
  expect(await (await fetch(`${url}/f/pool?lang=it`)).text()).toContain("Luogo sconosciuto");
});
