import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Database } from "@counterplay/assistant-store";
import Sqlite from "libsql";
import { expect, test } from "vitest";
import { allRows, canteen, date, librarySlots, open, scratchFile, someDays } from "./setup.js";

function execute(file, sql) {
  const sqlite = new Sqlite(file);
  sqlite.exec(sql);
  sqlite.close();
}

test("everything is in one private file after closing", () => {
  const db = scratchFile();
  const first = canteen({}, { db });
  first.setSetting("token", "hash");
  const trial = first.createTrial("c", { controllers: ["auto", "naive"], start: date(0), weeks: 2 });
  expect([db, `${db}-wal`].map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600]);
  first.close();
  expect(readdirSync(dirname(db))).toEqual(["assistant.db", "assistant.db-lock"]);
  expect(() => first.setting("token")).toThrow(/closed/);
  const second = open({ db });
  expect([second.setting("token"), second.setting("other"), second.trials("c")]).toEqual(["hash", undefined, [trial]]);
});

test.each([
  ["a text file", (db) => writeFileSync(db, "time,count\n"), /not a Counterplay database/],
  ["another program's database", (db) => execute(db, "CREATE TABLE notes (text)"), /not a Counterplay database/],
  [
    "a newer database",
    (db) => {
      open({ db }).close();
      execute(db, "PRAGMA user_version = 99; PRAGMA journal_mode = WAL");
    },
    /newer Counterplay .* version 99/,
  ],
])("%s is refused untouched", (_, make, message) => {
  const db = scratchFile();
  make(db);
  const [before, names] = [readFileSync(db), readdirSync(dirname(db))];
  expect(() => open({ db })).toThrow(message);
  expect(readFileSync(db).equals(before)).toBe(true);
  expect(readdirSync(dirname(db))).toEqual(names);
});

test("a full disk is an error that stores nothing, and writing resumes once there is room", () => {
  const db = new Database(scratchFile());
  const write = () =>
    db.transaction(() => {
      for (const size of [1, 100_000]) db.run("INSERT INTO settings VALUES (?, ?)", `key ${size}`, "x".repeat(size));
    });
  db.all("PRAGMA max_page_count = 20");
  expect(write).toThrow(/full/);
  expect(db.value("SELECT count(*) FROM settings")).toBe(0);
  db.all("PRAGMA max_page_count = 2000");
  write();
  expect(db.value("SELECT count(*) FROM settings")).toBe(2);
  db.close();
});

test("few checkpoints are kept, and those of other code are not read", async () => {
  const db = scratchFile();
  const days = someDays(120);
  const first = canteen({ controller: "average" }, { db });
  for (let day = 1; day <= days.length; day++) {
    first.addReadings("c", allRows(days).slice(3 * day - 3, 3 * day));
    await first.caughtUp("c");
  }
  first.close();
  const file = new Database(db);
  expect(file.value("SELECT count(*) FROM checkpoints")).toBeOneOf([3, 4, 5]);
  file.run("UPDATE checkpoints SET code = 'other', state = x'00'");
  file.close();
  expect((await open({ db }).publish("c", date(120))).slots).toEqual(librarySlots(days, "average"));
});

test("other writes wait for the disk again after one that does not, even if it fails", async () => {
  const db = new Database(scratchFile());
  const level = () => db.all("SELECT * FROM pragma_synchronous")[0][0];
  // SQLite numbers NORMAL 1 and FULL 2.
  expect(db.unsynced(level)).toBe(1);
  expect(() => db.unsynced(() => db.transaction(() => db.run("DELETE FROM nowhere")))).toThrow("nowhere");
  expect(level()).toBe(2);
  await db.sync();
  db.close();
});
