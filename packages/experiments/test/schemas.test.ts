import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as z from "zod/mini";
import { gameFile } from "../../creator-markets/src/game-file/schema.js";
import { assistantGrid, creatorGrid, specShape } from "../src/sweep/schema.js";

// After a change to a validator: UPDATE_SCHEMAS=1 npx vitest run schemas, and then format the files.
function shipped(name, current) {
  const file = new URL(`../schemas/${name}.schema.json`, import.meta.url);
  if (process.env.UPDATE_SCHEMAS) writeFileSync(file, JSON.stringify(current, null, 2));
  return JSON.parse(readFileSync(file, "utf8"));
}
const target = "draft-7";

function described({ schema, expectations }) {
  for (const [key, description] of Object.entries(expectations))
    z.globalRegistry.add(schema.shape[key], { description });
  return schema;
}

test("the shipped schema of sweep specs is the validator's", () => {
  const grid = z.union([described(creatorGrid), described(assistantGrid)]);
  z.globalRegistry.add(grid, { id: "grid" });
  const schema = z.toJSONSchema(described(specShape(grid)), { target });
  expect(shipped("sweep", schema)).toEqual(schema);
});

test("the shipped schema of game files is the validator's", () => {
  const schema = z.toJSONSchema(gameFile.schema, { target });
  for (const [key, description] of Object.entries(gameFile.expectations))
    schema.properties[key].description = description;
  expect(shipped("game", schema)).toEqual(schema);
});
