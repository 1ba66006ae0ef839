import { copyFileSync, readFileSync } from "node:fs";
import { Database } from "@counterplay/assistant-store";
import { expect, test } from "vitest";
import { exportCsv } from "../src/csv/export-csv.js";
import { importCsv } from "../src/csv/import-csv.js";
import { accuracy } from "../src/reports/accuracy.js";
import { trialResult } from "../src/reports/trial-result.js";
import { open, scratchFile } from "./setup.js";

// The first release wrote both files, through fixtures/write-database.mjs.
const fixture = (name) => new URL(`fixtures/${name}`, import.meta.url);
const { now, facilities } = JSON.parse(readFileSync(fixture("database-1.json"), "utf8"));

function upgraded() {
  const db = scratchFile();
  copyFileSync(fixture("database-1.db"), db);
  open({ db }).close();
  return db;
}

const openUpgraded = () => open({ db: upgraded(), now: () => now });

test("a database of version 1 gives the answers that its release gave", () => {
  const assistant = openUpgraded();
  const answers = assistant.facilities().map((facility) => ({
    facility,
    exports: ["readings", "forecasts", "trials"].map((kind) => [...exportCsv(assistant, facility.id, kind)].join("")),
    score: accuracy(assistant, facility.id).controller,
    trials: assistant.trials(facility.id).map((trial) => trialResult(assistant, facility.id, trial.id)),
  }));
  // A trial's message has since gained a sentence.
  for (const result of answers.flatMap(({ trials }) => trials)) {
    result.message = result.message.replace(" 1 overridden day is left out.", "");
  }
  expect(answers).toEqual(facilities);
  expect(assistant.setting("tokenHash")).toBe("a made-up hash");
});

test("it stays sound, with its checkpoints", () => {
  const db = new Database(upgraded());
  const answers = ["SELECT * FROM pragma_integrity_check", "SELECT count(*) FROM checkpoints"].map((sql) =>
    db.value(sql),
  );
  db.close();
  expect(answers).toEqual(["ok", 9]);
});

test("it goes on: a reading is replaced, a day is published, and trials keep their numbers", async () => {
  const assistant = openUpgraded();
  const before = assistant.readings("door");
  const correction = { time: before[100].time, value: 77 };
  assistant.addReadings("door", [correction]);
  expect(assistant.readings("door")).toEqual(before.with(100, correction));
  // The fixture's counts lie up to 12 above 30, 90 and 50.
  const { slots } = await assistant.publish("canteen", assistant.today("canteen"));
  expect(slots.map(({ forecast }, at) => Math.abs(forecast - [36, 96, 56][at]) < 12)).toEqual([true, true, true]);
  assistant.cancelTrial("canteen", 2);
  expect(assistant.createTrial("canteen", { controllers: ["auto", "naive"], start: "2024-06-03", weeks: 2 }).id).toBe(
    3,
  );
});

test.each([
  ["under a corrected zone", "Europe/London", undefined],
  ["with the zone of its times", "Europe/Berlin", "Europe/London"],
])("a file that it had imported is not kept twice when it is imported again %s", async (_, zone, fromZone) => {
  const assistant = openUpgraded();
  const { id, ...settings } = assistant.facility("canteen");
  const [before, { length }] = [assistant.days(id, "2024-03-04", "2024-03-17"), assistant.readings(id)];
  const lines = before.flatMap(({ date, outcome }) => outcome.map((count, at) => `${date} ${11 + at}:00,${count}\n`));
  assistant.putFacility(id, { ...settings, zone });
  await importCsv(assistant, id, Buffer.from(`time,people\n${lines.join("")}`), { fromZone });
  const [first] = assistant.readings(id);
  expect([first.time, assistant.readings(id).length]).toEqual(["2024-03-04T11:00:00.000Z", length]);
});
