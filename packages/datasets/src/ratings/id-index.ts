import { InputError, mention, type Phrase, type Place, phrase, quote } from "@counterplay/checks";
import { badRow, roughNumber, tooMany } from "@counterplay/tables";
import { MAX_IDS } from "../limits.js";
import { TextMap } from "./text-map.js";

const LONGEST_ID = 2000;
const ROUNDED_ID = /^-?\d([.,]\d{1,5})?E\+\d\d$/;
/** An id that was stored as a float, which keeps 15 or 16 of its digits. */
const FLOAT_ID = /^-?\d[.,]\d+E\+\d\d$/i;
const SHORT_DIGITS = 7;

/** One spelling for what looks the same: an accent saved with its letter or after it, and a no-break space. */
export function plainId(id: string): string {
  return id.normalize().replaceAll("\u00A0", " ");
}

/** A cell points into the text around it, so keeping many cells would keep the whole file. */
export function ownCopy(cell: string): string {
  return ` ${cell}`.slice(1);
}

/** Numbers ids in order of first appearance. Ids are text: `007` is not `7`. */
export class IdIndex {
  readonly ids: string[] = [];
  private readonly positions = new TextMap();
  /** Most ids are small whole numbers, for which an array is several times quicker. Holds the position plus one. */
  private byNumber = new Int32Array(0);
  private readonly floatStarts = new Set<string>();

  constructor(
    private readonly role: "user" | "item" | "creator" | "segment",
    private readonly file: string,
  ) {}

  positionOf(id: string, line: number): number {
    const number = shortNumber(id);
    if (number < 0) {
      const position = this.positions.get(id);
      return position < 0 ? this.add(id, line) : position;
    }
    if (number >= this.byNumber.length) {
      const longer = new Int32Array(2 * number);
      longer.set(this.byNumber);
      this.byNumber = longer;
    }
    this.byNumber[number] ||= this.add(id, line) + 1;
    return this.byNumber[number] - 1;
  }

  private add(id: string, line: number): number {
    this.check(id, { file: this.file, line });
    if (shortNumber(id) >= 0) return this.ids.push(id) - 1;
    const plain = plainId(id);
    const position = plain === id ? this.ids.push(ownCopy(id)) - 1 : this.positionOf(plain, line);
    this.positions.add(id, position);
    return position;
  }

  private check(id: string, place: Place): void {
    const { role } = this;
    const about = (problem: Phrase): Phrase => phrase`The ${role} ${quote(id)} ${problem}`;
    if (id === "") throw badRow(`The ${role} is blank. Fill it in or remove the row.`, place);
    if (id.length > LONGEST_ID)
      throw badRow(about(phrase`is too long for an id. Check ${mention(`${role}Column`)}.`), place);
    if (ROUNDED_ID.test(id))
      throw badRow(about("is a long id that a spreadsheet has rounded. Export the column as text."), place);
    if (FLOAT_ID.test(id)) {
      // Where two ids differ only in the last digits that were kept, others will have become equal.
      const start = roughNumber(id).toPrecision(14);
      if (this.floatStarts.has(start))
        throw new InputError(about("has lost digits that tell ids apart. Export the column as text."), place);
      this.floatStarts.add(start);
    }
    // Undecodable bytes all become this character, which would make different ids equal.
    if ((role === "user" || role === "item") && id.includes("\uFFFD"))
      throw new InputError(about("is not valid UTF-8. Save the file as CSV UTF-8."), { ...place, code: "not-utf8" });
    if (this.ids.length >= MAX_IDS) throw tooMany(MAX_IDS, role, "Keep those with the most ratings.", place);
  }
}

/** The number that a few digits with no leading zero spell, or -1. */
function shortNumber(id: string): number {
  if (id === "" || id.length > SHORT_DIGITS || id[0] === "0") return -1;
  let number = 0;
  for (let at = 0; at < id.length; at++) {
    const digit = id.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9) return -1;
    number = 10 * number + digit;
  }
  return number;
}
