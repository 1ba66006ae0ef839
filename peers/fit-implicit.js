// Counterplay's side of implicit_race.py: fits the pairs in a folder, and prints the processor seconds of one fit.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { factoriseImplicit, heldOutRanking } from "../packages/datasets/dist/index.js";
import { createRng } from "../packages/rng/dist/index.js";

const [folder, seed] = process.argv.slice(2);
const read = (Type, name) => new Type(new Uint8Array(readFileSync(join(folder, name))).buffer);
const table = {
  users: read(Int32Array, "users"),
  items: read(Int32Array, "items"),
  values: read(Float32Array, "values"),
};
const rng = createRng(Number(seed));
const { settings } = heldOutRanking(table, rng);
const fits = Array.from({ length: 9 }, () => {
  const start = process.cpuUsage();
  const model = factoriseImplicit(table, rng, { settings });
  const { user, system } = process.cpuUsage(start);
  return { model, seconds: (user + system) / 1e6 };
});
writeFileSync(join(folder, "user-rows"), fits[0].model.users.values);
writeFileSync(join(folder, "item-rows"), fits[0].model.items.values);
process.stdout.write(`${Math.min(...fits.map((one) => one.seconds))}\n`);
