import { phraseText } from "@counterplay/checks";
import { counted, planOf, readMostRows, type Source } from "@counterplay/tables";
import { columnsNamed, columnText, ID_NAME, NAMES } from "./column-names.js";
import { fileName } from "./file-name.js";
import { Groups } from "./groups.js";
import { ownCopy, plainId } from "./id-index.js";
import { findIdColumn, lookUpIn } from "./list-ids.js";
import { detectList, type ListPlan } from "./list-plan.js";
import { checkDecoded } from "./lost-letters.js";
import { listSource, type Release } from "./movielens.js";
import type { RatingsPlan } from "./plan.js";
import type { Ratings } from "./ratings.js";
import type { Side } from "./sides.js";

/** Adds what the item file or the user file says, if there is one. */
export async function withList(ratings: Ratings, side: Side, plan: RatingsPlan): Promise<Ratings> {
  const list = plan.lists[side];
  const file = plan.options[`${side}File`];
  if (!list || !file) return ratings;
  const source = await listSource(file);
  const ids = ratings[`${side}Ids`];
  const id = await findIdColumn(side, source, list, ids, plan.table.header?.[plan[side]]);
  const groups = new Groups(side, file.name);
  const { listed, labels, notes } = await readList(source, list, id, ids, groups);
  const share = `${listed.toLocaleString("en")} of the ${counted(ids.length, side)}`;
  const note = `${fileName(file.name)} lists ${share}, by column ${columnText(list.table, id)}.`;
  const labelled = { ...ratings, ...labels, notes: [...ratings.notes, note, ...notes] };
  return list.group === undefined ? labelled : groups.addTo(labelled);
}

/** Adds titles and genres from the list that lies beside MovieLens's ratings, unless the item file gave them. */
export async function withMovies(ratings: Ratings, { movies }: Release, file: Source): Promise<Ratings> {
  if (ratings.titles && ratings.genres) return ratings;
  const withNotes = (...notes: string[]): Ratings => ({ ...ratings, notes: [...ratings.notes, ...notes] });
  const list = planOf(await detectList("item", file));
  const { table } = list;
  // With no header, the columns are in MovieLens's order.
  const plan = table.header || table.width < 3 ? list : { ...list, title: 1, genres: 2 };
  const [id] = table.header ? columnsNamed(table, [...table.header.keys()], [...NAMES.item.slice(0, 2), ID_NAME]) : [0];
  if (id === undefined || plan.title === undefined || (plan.genres ?? plan.flags) === undefined) {
    return withNotes(`${movies} was not used: it lacks a movieId, title or genres column.`);
  }
  const { listed, labels, notes } = await readList(await listSource(file), plan, id, ratings.itemIds);
  const unlisted = ratings.itemIds.length - listed;
  if (unlisted > 0) notes.push(`${movies} does not list ${unlisted} of the rated items.`);
  return { ...(listed > 0 && labels), ...withNotes(...notes) };
}

/** An item that is not listed gets its id for a title. */
async function readList(
  source: Source,
  list: ListPlan,
  id: number,
  ids: readonly string[],
  groups?: Groups,
): Promise<{ listed: number; notes: string[]; labels: Pick<Ratings, "titles" | "genres"> }> {
  const { table, group, title, flags } = list;
  const genresIn = (cells: readonly string[]): string[] =>
    flags?.filter((_, flag) => cells[table.width - flags.length + flag] === "1") ??
    ownCopy(cells[list.genres ?? 0])
      .split("|")
      .map((genre) => plainId(genre.trim()))
      .filter((genre) => genre !== "" && genre !== "(no genres listed)");

  const titles = title === undefined ? undefined : [...ids];
  const genres = (list.genres ?? flags) === undefined ? undefined : ids.map((): string[] => []);
  const find = lookUpIn(ids);
  const seen = new Set<number>();
  const skipped = await readMostRows(source, table, (cells, line) => {
    const member = find(cells[id]);
    if (member === undefined) return;
    if (group !== undefined) groups?.add(member, cells[group], line);
    if (titles && title !== undefined && !seen.has(member)) titles[member] = ownCopy(cells[title]) || ids[member];
    if (genres) genres[member] = [...new Set([...genres[member], ...genresIn(cells)])];
    seen.add(member);
  });
  await checkDecoded(
    source,
    [titles, genres, groups?.names].flat(2).filter((name) => name !== undefined),
  );
  const notes = skipped.map((note) => `${fileName(table.file)}: ${phraseText(note)}`);
  return { listed: seen.size, notes, labels: { ...(titles && { titles }), ...(genres && { genres }) } };
}
