import { chmodSync, chownSync, copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { APPLICATION_ID, MIGRATIONS } from "@counterplay/assistant-store";
import Sqlite from "libsql";
import { expect, test } from "vitest";
import { backupDatabase, restoreDatabase } from "../src/index.js";
import { canteen, open, scratchFile } from "./setup.js";

const filesBeside = (db) =>
  Object.fromEntries(readdirSync(dirname(db)).map((name) => [name, readFileSync(join(dirname(db), name), "base64")]));

function execute(file, sql) {
  const sqlite = new Sqlite(file);
  sqlite.exec(sql);
  sqlite.close();
}

/** A closed database that can be told by its mark. */
function marked(mark) {
  const db = scratchFile();
  const assistant = canteen({}, { db });
  assistant.setSetting("mark", mark);
  assistant.close();
  return db;
}

function markOf(db) {
  const assistant = open({ db });
  const mark = assistant.setting("mark");
  assistant.close();
  return mark;
}

function overwrite(file, start, length) {
  writeFileSync(file, readFileSync(file).fill(0xee, start, start + length));
}

test("a backup has what is only in the log, and is one private file", () => {
  const [db, out] = [scratchFile(), `${scratchFile()} #1?é%20'`];
  canteen({}, { db }).setSetting("mark", "in the log");
  expect(backupDatabase(db, out)).toMatchObject({ file: out, facilities: 1, version: MIGRATIONS.length, kept: null });
  expect([readdirSync(dirname(out)).length, statSync(out).mode & 0o777]).toEqual([1, 0o600]);
  const restored = scratchFile();
  restoreDatabase(restored, out);
  expect([statSync(restored).mode & 0o777, markOf(restored)]).toEqual([0o600, "in the log"]);
});

test("each keeps the file that it replaces, privately, and a restore can be undone", () => {
  const [db, out] = [marked("new"), marked("old")];
  chmodSync(out, 0o644);
  const { kept } = backupDatabase(db, out);
  expect([statSync(kept).mode & 0o777, markOf(out)]).toEqual([0o600, "new"]);
  const undo = restoreDatabase(db, kept).kept;
  expect(markOf(db)).toBe("old");
  restoreDatabase(db, undo);
  expect(markOf(db)).toBe("new");
});

test.each(MIGRATIONS.map((_, index) => index + 1))("version %i is copied without being migrated", (version) => {
  const [db, out, restored] = [scratchFile(), scratchFile(), scratchFile()];
  const header = `PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${version}`;
  execute(db, `${MIGRATIONS.slice(0, version).join(";")}; ${header}`);
  const before = filesBeside(db);
  expect([backupDatabase(db, out).version, restoreDatabase(restored, out).version]).toEqual([version, version]);
  expect(filesBeside(db)).toEqual(before);
});

test.each([
  ["missing", () => scratchFile(), /no such file/],
  ["a folder", () => dirname(scratchFile()), /no such file/],
  ["empty", (file) => writeFileSync(file, ""), /not a Counterplay database/],
  ["text", (file) => writeFileSync(file, "time,count\n".repeat(99)), /is no database/],
  ["another program's", (file) => execute(file, "PRAGMA application_id = 0"), /not a Counterplay database/],
  ["newer", (file) => execute(file, "PRAGMA user_version = 99"), /newer Counterplay/],
  ["cut short", (file) => writeFileSync(file, readFileSync(file).subarray(0, -4096)), /damaged/],
  ["damaged inside", (file) => overwrite(file, 8192, 100), /damaged/],
])("a source that is %s changes nothing", (_, spoil, message) => {
  const [file, target] = [marked("source"), marked("target")];
  const source = spoil(file) ?? file;
  const before = [filesBeside(file), filesBeside(target)];
  expect(() => restoreDatabase(target, source)).toThrow(message);
  expect(() => backupDatabase(source, target)).toThrow(message);
  expect([filesBeside(file), filesBeside(target)]).toEqual(before);
});

test("neither writes over its source, a user's file, a log or a database in use", () => {
  const [db, busy] = [marked("source"), marked("busy")];
  const notes = join(dirname(db), "notes.txt");
  writeFileSync(notes, "mine");
  const running = open({ db: busy });
  const before = filesBeside(db);
  for (const [target, message] of [
    [`${dirname(db)}/./assistant.db`, /being copied/],
    [notes, /not a Counterplay database/],
    [`${notes}/x.db`, /cannot write here/],
    [`${db}-wal`, /cannot be a database's name/],
    [dirname(db), /cannot be a database's name/],
    ["", /cannot be a database's name/],
    [busy, /another server/],
  ]) {
    expect(() => backupDatabase(db, target)).toThrow(message);
    expect(() => restoreDatabase(target, db)).toThrow(message);
  }
  expect([filesBeside(db), running.setting("mark")]).toEqual([before, "busy"]);
  expect(() => open({ db: busy })).toThrow(/another server/);
});

test("a database with a wiped header is restored, and kept as it was", () => {
  const db = marked("lost");
  overwrite(db, 0, 4096);
  const before = readFileSync(db);
  expect(readFileSync(restoreDatabase(db, marked("saved")).kept).equals(before)).toBe(true);
  expect(markOf(db)).toBe("saved");
});

test("the log of a crashed server goes with the old file, and never into the restored one", () => {
  const [live, crashed] = [scratchFile(), scratchFile()];
  canteen({}, { db: live }).setSetting("mark", "in the log");
  for (const part of ["", "-wal", "-shm"]) copyFileSync(live + part, crashed + part);
  const { kept } = restoreDatabase(crashed, marked("saved"));
  expect(markOf(crashed)).toBe("saved");
  restoreDatabase(crashed, kept);
  expect(markOf(crashed)).toBe("in the log");
});

test("a backup in WAL mode, as sqlite3 makes them, restores and gets no files beside it", () => {
  const [from, db] = [marked("saved"), scratchFile()];
  execute(from, "PRAGMA journal_mode = WAL");
  const before = filesBeside(from);
  restoreDatabase(db, from);
  expect([markOf(db), filesBeside(from)]).toEqual(["saved", before]);
});

test.runIf(process.getuid?.() === 0)("root restores a database for the owner of its folder", () => {
  const db = scratchFile();
  chownSync(dirname(db), 4321, 4321);
  restoreDatabase(db, marked("saved"));
  expect([db, `${db}-lock`].map((file) => statSync(file).uid)).toEqual([4321, 4321]);
});
