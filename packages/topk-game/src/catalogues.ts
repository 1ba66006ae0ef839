import { checkInteger, InputError } from "@counterplay/checks";
import { MOST_CREATORS } from "@counterplay/ranked-lists";

/** A number of creators who may each make every item, or for each creator the items that she can make. */
export type Creators = number | readonly ArrayLike<number>[];

export interface Catalogues {
  /** The items that some creator can make, in rising order. An item's position here is its row in the engine. */
  readonly items: readonly number[];
  /** For each creator, the row of each of her actions. Creators with the same catalogue share one array. */
  readonly rows: readonly Int32Array[];
}

export function readCatalogues(creators: Creators, itemCount: number): Catalogues {
  const limits = { min: 1, max: MOST_CREATORS };
  if (typeof creators === "number") {
    const items = Array.from({ length: itemCount }, (_, item) => item);
    return { items, rows: new Array(checkInteger("creators", creators, limits)).fill(Int32Array.from(items)) };
  }
  checkInteger("The number of creators", creators.length, limits);
  const lists = creators.map((catalogue, creator) => checkCatalogue(catalogue, creator, itemCount));
  const isMade = new Uint8Array(itemCount);
  for (const list of lists) for (const item of list) isMade[item] = 1;
  const items: number[] = [];
  const rowOf = Int32Array.from(isMade, (made, item) => (made ? items.push(item) - 1 : -1));
  const distinct = new Map<string, Int32Array>();
  const rows = lists.map((list) => {
    const key = list.join();
    const shared = distinct.get(key) ?? list.map((item) => rowOf[item]);
    distinct.set(key, shared);
    return shared;
  });
  return { items, rows };
}

function checkCatalogue(catalogue: ArrayLike<number>, creator: number, itemCount: number): Int32Array {
  if (!(catalogue.length > 0)) throw new InputError(`creators[${creator}] is empty. List at least one item.`);
  const list = Int32Array.from(catalogue);
  const wrong = list.findIndex((item, position) => item !== catalogue[position] || item < 0 || item >= itemCount);
  if (wrong >= 0) checkInteger(`creators[${creator}][${wrong}]`, catalogue[wrong], { min: 0, max: itemCount - 1 });
  return list;
}
