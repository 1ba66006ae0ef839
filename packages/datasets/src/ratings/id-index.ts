import { InputError, type Phrase, type Place, phrase, quote } from "@counterplay/checks";
import { tooMany } from "@counterplay/tables";
import { MAX_IDS } from "../limits.js";
import { mentionColumns, type Role } from "./column-names.js";

const LONGEST_ID = 2000;
const ROUNDED_ID = /^\d[.,]\d{1,5}E\+\d\d$/;
const SHORT_DIGITS = 6;

/** One spelling for what looks the same: an accent saved with its letter or after it, and a no-break space. */
export function plainId(id: string): string {
  return id.normalize().replaceAll("\u00A0", " ");
}

/** Numbers ids in order of first appearance. Ids are text: `007` is not `7`. */
export class IdIndex {
  readonly ids: string[] = [];
  private readonly positions = new Map<string, number>();
  /** Most ids are small whole numbers, for which an array is several times quicker. Holds the position plus one. */
  private readonly byNumber = new Int32Array(10 ** SHORT_DIGITS);

  constructor(
    private readonly role: Role,
    private readonly file: string,
  ) {}

  positionOf(id: string, line: number): number {
    const number = shortNumber(id);
    if (number < 0) return this.positions.get(id) ?? this.add(id, line);
    this.byNumber[number] ||= this.add(id, line) + 1;
    return this.byNumber[number] - 1;
  }

  private add(id: string, line: number): number {
    this.check(id, { file: this.file, line });
    const composed = plainId(id);
    const position = this.positions.get(composed) ?? this.ids.push(composed) - 1;
    this.positions.set(composed, position).set(id, position);
    return position;
  }

  private check(id: string, place: Place): void {
    const { role } = this;
    const fault = (problem: Phrase, code?: string): InputError =>
      new InputError(phrase`The ${role} ${quote(id)} ${problem}`, { ...place, code });
    if (id === "") throw new InputError(`The ${role} is blank. Fill it in or remove the row.`, place);
    if (id.length > LONGEST_ID) throw fault(phrase`is too long for an id. Check ${mentionColumns([role])}.`);
    if (ROUNDED_ID.test(id)) throw fault("is a long id that a spreadsheet has rounded. Export the column as text.");
    // Undecodable bytes all become this character, which would make different ids equal.
    if (id.includes("\uFFFD")) throw fault("is not valid UTF-8. Save the file as CSV UTF-8.", "not-utf8");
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
