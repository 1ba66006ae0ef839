import { mention, phrase, quote } from "@counterplay/checks";
import type { Table } from "./detect.js";
import { question } from "./faults.js";

/** A name in the header, or a position from 1. */
export type Column = string | number;

const MOST_LISTED = 20;

/** `User ID`, `user_id` and `userId` are one name. */
export function plainName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}

/** The index of the column that the user chose with `option`. */
export function findColumn(table: Table, column: Column, option: string): number {
  const matches = matchingColumns(table, column);
  if (matches.length === 1) return matches[0];
  const all = allColumns(table);
  const problem = phrase`${mention(option)} ${quote(column)} matches ${matches.length === 0 ? "no" : "more than one"} column.`;
  throw question(phrase`${problem} Choose from ${listColumns(table, all)}.`, all.map(positionOf), table);
}

export function hasColumn(table: Table, column: Column): boolean {
  return matchingColumns(table, column).length > 0;
}

function matchingColumns(table: Table, column: Column): number[] {
  const all = allColumns(table);
  const wanted = String(column);
  const named = all.filter((index) => table.header && plainName(table.header[index]) === plainName(wanted));
  const exact = named.filter((index) => table.header?.[index] === wanted);
  const placed = all.filter((index) => index + 1 === Number(wanted));
  const matches = /^[-+.\d]+$/.test(wanted) ? (placed.length > 0 ? placed : exact) : named;
  return matches.length > 1 && exact.length === 1 ? exact : matches;
}

/** A column as an option takes it. */
export function positionOf(column: number): string {
  return String(column + 1);
}

export function allColumns(table: Table): number[] {
  return Array.from({ length: table.width }, (_, index) => index);
}

/** The column's cells in the first rows. */
export function firstCells({ sample }: Table, column: number): string[] {
  return sample.map(({ cells }) => cells[column] ?? "");
}

/** Whether the cells are numbered, as rows and columns are, from one of `firsts`. */
export function countsFrom(cells: readonly string[], ...firsts: number[]): boolean {
  return firsts.some((first) => cells.every((cell, at) => cell === String(first + at)));
}

/** Each column's position with its name or, for want of one, its first value. */
export function listColumns({ header, sample }: Table, columns: readonly number[]): string {
  const listed = columns
    .slice(0, MOST_LISTED)
    .map((index) => `${index + 1} (${quote(header?.[index] ?? sample[0].cells[index] ?? "")})`);
  return listed.join(", ") + (columns.length > MOST_LISTED ? ", …" : "");
}
