import { InputError, mention, phrase, quote } from "@counterplay/checks";
import { counted, isMissing } from "@counterplay/tables";
import { IdIndex } from "./id-index.js";
import type { Ratings } from "./ratings.js";
import { GROUP, type Side } from "./sides.js";

/** Other words for "no value" are names here: NA is a region, and "none" a plan or an occupation. */
const NO_SEGMENT = /^(|#?n\/a|<na>|nan|null|\\n)$/i;

/** Collects the creator of each item, or the segment of each user. Where rows disagree, the first counts. */
export class Groups {
  private readonly index: IdIndex;
  private readonly of: (number | undefined)[] = [];
  /** For each member that was given a second group, that group. */
  private readonly seconds = new Map<number, number>();
  private readonly isNone: (name: string) => boolean;

  constructor(
    private readonly side: Side,
    private readonly file: string,
  ) {
    this.index = new IdIndex(GROUP[side], file);
    this.isNone = side === "item" ? isMissing : (name) => NO_SEGMENT.test(name);
  }

  get names(): readonly string[] {
    return this.index.ids;
  }

  add(member: number, name: string, line: number): void {
    while (this.of.length <= member) this.of.push(undefined);
    const first = this.of[member];
    if ((first !== undefined && this.index.ids[first] === name) || this.isNone(name)) return;
    const group = this.index.positionOf(name, line);
    if (first === undefined) this.of[member] = group;
    else if (group !== first) this.seconds.set(member, group);
  }

  /** `members` are the positions that `add` was given for the ratings' ids, if those have changed since. */
  addTo(ratings: Ratings, members?: readonly number[]): Ratings {
    const { side, index, seconds } = this;
    const ids = ratings[`${side}Ids`];
    const memberAt = (at: number): number => members?.[at] ?? at;
    const nameAt = (at: number): string | undefined => index.ids[this.of[memberAt(at)] ?? -1];
    const positions = new Map<string, number>();
    const of = Int32Array.from(ids, (_, at) => {
      const name = nameAt(at);
      if (name === undefined) return -1;
      return positions.get(name) ?? positions.set(name, positions.size).size - 1;
    });
    if (positions.size === 0) {
      const problem = phrase`No ${side} has a ${GROUP[side]}. Check ${mention(`${GROUP[side]}Column`)}.`;
      throw new InputError(problem, { file: this.file });
    }
    const grouped = { ...ratings, [`${GROUP[side]}s`]: { names: [...positions.keys()], of } };

    const torn = [...ids.keys()].filter((at) => seconds.has(memberAt(at)));
    if (torn.length === 0) return grouped;
    const [at] = torn;
    const other = index.ids[seconds.get(memberAt(at)) ?? -1];
    const example = `${quote(ids[at])} has ${quote(nameAt(at))}, not ${quote(other)}`;
    const note = `Found more than one ${GROUP[side]} for ${counted(torn.length, side)}. The first in the file counts, so ${example}.`;
    return { ...grouped, notes: [...ratings.notes, note] };
  }
}
