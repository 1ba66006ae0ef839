// Looks up the exact scores behind a tile's list entries.
import { int, setFloat, setInt } from "@counterplay/ranked-lists/assembly/arrays";
import { FLOAT_LINE, INT_LINE, listPlaces, listScores } from "@counterplay/ranked-lists/assembly/choice/tile";
import { TILE } from "@counterplay/ranked-lists/assembly/shared";
import { slotCopies } from "../slots";
import { listKeys, slotKeys, slotMask } from "./lists";
import { flipNegatives, isWide, keys, wideScores } from "./rows";

/** Fills a rank's scores, and sets its places to its slots' copies. */
export function fetchScores(rank: i32, offset: usize, bytes: usize): void {
  if (isWide) fetchWide(rank, offset, bytes);
  else fetchNarrow(rank, offset, bytes);
}

function fetchNarrow(rank: i32, offset: usize, bytes: usize): void {
  let line = listKeys + <usize>rank * INT_LINE;
  let places = listPlaces + <usize>rank * INT_LINE;
  let scores = listScores + <usize>rank * FLOAT_LINE;
  const end = line + bytes;
  const mask = slotMask;
  const rows = slotKeys;
  const copies = slotCopies;
  do {
    const first = load<i32>(line) & mask;
    const second = load<i32>(line, 4) & mask;
    const third = load<i32>(line, 8) & mask;
    const fourth = load<i32>(line, 12) & mask;
    let four = v128.load32_zero(<usize>int(rows, first) + offset);
    four = v128.load32_lane(<usize>int(rows, second) + offset, four, 1, 4);
    four = v128.load32_lane(<usize>int(rows, third) + offset, four, 2, 8);
    four = flipNegatives(v128.load32_lane(<usize>int(rows, fourth) + offset, four, 3, 12));
    v128.store(scores, f64x2.promote_low_f32x4(four));
    v128.store(scores, f64x2.promote_low_f32x4(v128.shuffle<f64>(four, four, 1, 1)), 16);
    v128.store(places, i32x4(int(copies, first), int(copies, second), int(copies, third), int(copies, fourth)));
    line += 16;
    places += 16;
    scores += 32;
    offset += 16;
  } while (line < end);
}

function fetchWide(rank: i32, offset: usize, bytes: usize): void {
  const first = rank * TILE;
  const shift = offset - keys;
  for (let entry = first, at: usize = 0; at < bytes; entry++, at += 4) {
    const slot = int(listKeys, entry) & slotMask;
    setFloat(listScores, entry, load<f64>(wideScores + ((<usize>int(slotKeys, slot) + shift + at) << 1)));
    setInt(listPlaces, entry, int(slotCopies, slot));
  }
}
