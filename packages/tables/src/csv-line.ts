/** What a spreadsheet takes for the start of a formula, even after blanks. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;

/** A parameter's value as text. Lists and other structures become JSON. */
export function valueText(value: unknown): string {
  if (value === null || value === undefined) return "";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** One line of a CSV file, with its line end. Numbers keep every digit, and text cannot become a formula. */
export function csvLine(values: readonly unknown[]): string {
  return `${values.map(field).join(",")}\n`;
}

function field(value: unknown): string {
  if (typeof value === "number") return String(value);
  // Some spreadsheets split at semicolons or tabs, whatever the quotes.
  const text = valueText(value).replace(/([;\t\r\n])(?=[ "]*[=+\-@])/g, "$1'");
  const safe = FORMULA.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}
