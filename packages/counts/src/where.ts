import { InputError, mention, phrase, quote } from "@counterplay/checks";
import { findColumn, question, type Table } from "@counterplay/tables";

const MOST_LISTED = 8;
/** A column with more values than this does not tell facilities apart. */
export const MOST_LABELS = 5000;

/** One `COLUMN=VALUE` of the option `where`. */
export interface Condition {
  readonly column: number;
  /** The column as the user wrote it. */
  readonly name: string;
  readonly value: string;
}

export function parseCondition(table: Table, text: string): Condition {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name !== undefined) return { column: findColumn(table, name.trim(), "where"), name, value };
  throw new InputError(phrase`${mention("where")} must have the form COLUMN=VALUE, not ${quote(text)}.`, {
    code: "bad-value",
  });
}

/** Tests rows against all the conditions. */
export class RowFilter {
  private readonly tests;

  constructor(conditions: readonly Condition[]) {
    this.tests = conditions.map((condition) => {
      const spellings = ["NFC", "NFD"].map((form) => condition.value.trim().normalize(form));
      return { ...condition, spellings, wasMet: false, others: new Set<string>() };
    });
  }

  keeps(cells: readonly string[]): boolean {
    let meetsAll = true;
    for (const test of this.tests) {
      const meets = test.spellings.includes(cells[test.column]);
      test.wasMet ||= meets;
      if (!test.wasMet && test.others.size < MOST_LABELS) test.others.add(cells[test.column]);
      meetsAll &&= meets;
    }
    return meetsAll;
  }

  /** Call after the last row. Throws if none met one of the conditions. */
  finish(table: Table): void {
    const unmet = this.tests.find(({ wasMet }) => !wasMet);
    if (!unmet) return;
    const { name, value, others } = unmet;
    const problem = phrase`No row meets ${mention("where", [`${name}=${value}`])}. Choose from ${listValues([...others])}.`;
    throw question(problem, conditionsFor(name, [...others]), table);
  }
}

export function conditionsFor(column: string | number, values: readonly string[]): string[] {
  return values.map((value) => `${column}=${value}`);
}

export function listValues(values: readonly string[]): string {
  return values.slice(0, MOST_LISTED).map(quote).join(", ") + (values.length > MOST_LISTED ? ", …" : "");
}
