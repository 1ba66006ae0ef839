import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { workspace } from "./run.js";
import { canteen, startServer } from "./server.js";

vi.setConfig({ testTimeout: 120_000 });

const dateOf = (day) => new Date(Date.UTC(2020, 0, 1 + day)).toISOString().slice(0, 10);
const batchOf = (day) =>
  Array.from({ length: 20 }, (_, row) => ({ time: `${dateOf(day)}T11:${10 + row}:00.000Z`, value: (day + row) % 90 }));
const readings = async (server) =>
  (await server.call("GET", "/c/readings")).body.map(({ time, value }) => ({ time, value }));

/** A server whose latest writes are only in its log, and a way to read the bytes that a checkpoint would change. */
async function serverWithLog() {
  const place = workspace();
  const server = await startServer(place);
  await server.call("PUT", "/c", canteen);
  await server.call("POST", "/c/readings", batchOf(0));
  return { place, server, bytes: (name) => readFileSync(join(place.folder, name), "base64") };
}

test.each([
  ["serve --db a.db --port 0", 2],
  ["backup --db a.db --out b.db", 0],
])("%s never checkpoints a live database", async (line, status) => {
  const { place, server, bytes } = await serverWithLog();
  const [file, log] = [bytes("a.db"), bytes("a.db-wal")];
  expect((await place.run(line)).status).toBe(status);
  expect(bytes("a.db") === file).toBe(true);
  expect(bytes("a.db-wal").length).toBeGreaterThanOrEqual(log.length);
  expect(await readings(server)).toEqual(batchOf(0));
});

// A connection that may write checkpoints when it is the last to close.
test("backup does not checkpoint as the only connection either", async () => {
  const { place, server, bytes } = await serverWithLog();
  await server.stop("SIGKILL");
  const before = [bytes("a.db"), bytes("a.db-wal")].join();
  expect(await place.json("backup --db a.db --out b.db")).toMatchObject({ file: "b.db", facilities: 1, kept: null });
  expect([bytes("a.db"), bytes("a.db-wal")].join() === before).toBe(true);
  expect(await readings(await startServer(place, "--db b.db"))).toEqual(batchOf(0));
});

test("backups taken while a server writes hold every batch acknowledged before them, and no part of one", async () => {
  const { place, server } = await serverWithLog();
  let [days, isDone] = [1, false];
  async function write() {
    for (; !isDone; days++) expect((await server.call("POST", "/c/readings", batchOf(days))).status).toBe(200);
  }
  const writing = write();
  const least = [];
  for (let copy = 0; copy < 3; copy++) {
    least.push(days);
    expect(await place.run(`backup --db a.db --out ${copy}.db`)).toMatchObject({ status: 0, stderr: "" });
    expect(days).toBeGreaterThan(least[copy]);
  }
  isDone = true;
  await writing;
  const firstDays = (length) => Array.from({ length }, (_, day) => batchOf(day)).flat();
  expect(await readings(server)).toEqual(firstDays(days));
  await server.stop();

  for (const [copy, acknowledged] of least.entries()) {
    expect((await place.run(`restore --db a.db --from ${copy}.db`)).stdout).toContain("a.db.replaced-");
    const restored = await startServer(place);
    const held = await readings(restored);
    expect(held).toEqual(firstDays(Math.max(acknowledged, Math.ceil(held.length / 20))));
    await restored.stop();
  }
});

test("restore refuses a running server and a missing backup, and the data stays", async () => {
  const { place, server } = await serverWithLog();
  const refusal = (cause) => ({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
  await place.run("backup --db a.db --out b.db");
  await server.call("POST", "/c/readings", batchOf(1));
  expect(await place.run("restore --db a.db --from b.db")).toMatchObject(refusal("another server"));
  await server.stop();
  expect(await place.run("restore --db a.db --from backup.db")).toMatchObject(refusal("backup.db: there is no such"));
  expect(await readings(await startServer(place))).toEqual([...batchOf(0), ...batchOf(1)]);
});
