import { errorText, type InputErrorData, type Mention } from "@counterplay/checks";

/** What the reader of a file cannot settle by itself. */
export interface Questions {
  asksDateOrder?: true;
  sheets?: readonly string[];
  /** Each as `COLUMN=VALUE`. Empty if the reader found no column that tells them apart. */
  facilities?: readonly string[];
}

/** For each of the reader's options, the label of its control and the question that it answers. */
const CONTROLS: Record<string, { label: string; question?: string } | undefined> = {
  sheet: { label: "Sheet", question: "Which sheet holds the counts?" },
  time: { label: "Time column", question: "Which column holds the time?" },
  value: { label: "Count column", question: "Which column holds the counts?" },
  where: { label: "Facility", question: "Which facility do you want?" },
  dateOrder: { label: "Date order", question: "Does the day or the month come first?" },
  slotMinutes: { label: "Slot length" },
  aggregate: { label: "Each reading counts", question: "Is each row an arrival?" },
};
const ANSWERS: Record<string, string | undefined> = { dmy: "Day first", mdy: "Month first", sum: "Arrivals" };

export function questionsIn(fault: InputErrorData | undefined): Questions {
  if (fault?.option === "dateOrder") return { asksDateOrder: true };
  const choices = (fault?.choices ?? []).map(String);
  if (fault?.option === "sheet") return { sheets: choices };
  return fault?.option === "where" ? { facilities: choices } : {};
}

export function faultText(fault: InputErrorData): string {
  const question = fault.code === "question" ? CONTROLS[fault.option ?? ""]?.question : undefined;
  return [question, errorText(fault, asControl)].filter(Boolean).join(" ");
}

/** The page's controls stand for the reader's options. Only the command line has the rest. */
export function asControl({ option, value }: Mention): string {
  const control = CONTROLS[option];
  if (!control) return `${flagOf(option)}${value === undefined ? "" : ` "${value}"`} (on the command line)`;
  if (value === undefined) return `“${control.label}”`;
  const answer = option === "where" ? splitCondition(String(value)).name : (ANSWERS[String(value)] ?? value);
  return `“${answer}” under “${control.label}”`;
}

export function flagOf(option: string): string {
  return option === "slotMinutes" ? "--slot" : `--${option.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
}

export function splitCondition(condition: string): { column: string; name: string } {
  const [column, ...rest] = condition.split("=");
  return { column, name: rest.join("=") };
}
