import { learnMarkets, parseGame } from "@counterplay/creator-studies";
import { parseRatings, type Ratings, sampleRatings } from "@counterplay/datasets";

type Input = "sample" | File;

/** Sliders ask for the same file again and again, and each message brings a new copy of its `File`. */
function keepingLast<From extends Input, Value>(
  read: (input: From) => Promise<Value>,
): (input: From) => Promise<Value> {
  let last: { key: string; value: Promise<Value> } | undefined;
  return (input) => {
    const key = typeof input === "string" ? input : `${input.name}/${input.size}/${input.lastModified}`;
    if (last?.key !== key) last = { key, value: read(input) };
    return last.value;
  };
}

export async function readRatings(input: Input): Promise<Ratings> {
  if (input === "sample") return sampleRatings();
  return parseRatings(new Uint8Array(await input.arrayBuffer()), { name: input.name });
}

export const readMarkets = keepingLast(async (input: Input) => learnMarkets(await readRatings(input)));

export const readGame = keepingLast(async (file: File) => parseGame(await file.text(), { file: file.name }));
