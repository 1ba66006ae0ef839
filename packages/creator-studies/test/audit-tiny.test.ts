import { parseRatings } from "@counterplay/datasets";
import { expect, test } from "vitest";
import { audit, auditFindings } from "../src/index.js";

const auditOf = async (rows) =>
  audit(
    { ratings: await parseRatings(Buffer.from(`user,item,rating\n${rows.join("\n")}`), { name: "r.csv" }) },
    { trials: 2, rounds: 5 },
  );

test("a few ratings get no advice, and are said to be too few", async () => {
  const result = await auditOf(["a,x,5", "a,y,1", "b,x,5", "b,y,2", "c,x,5", "c,y,1"]);
  expect(result).toMatchObject({ advice: null, obstacle: "too-little-data", variations: [] });
  expect(auditFindings(result)[0]).toMatch(/^6 ratings are too few to learn from/);
});

test("that is also said where it leaves nothing relevant", async () => {
  await expect(auditOf(["a,x,5", "a,y,1", "b,x,1", "b,y,5", "c,x,3", "c,y,3"])).rejects.toThrow(
    "There are too few ratings to learn tastes from.",
  );
});
