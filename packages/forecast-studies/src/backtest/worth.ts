import type { CountDay } from "@counterplay/counts";

/** Something that is known of a day ahead: its holiday, its kind, or an input by name. */
export interface Knowledge {
  readonly type: "holidays" | "kinds" | "input";
  readonly name: string;
}

export function knowledgeIn(days: readonly CountDay[]): Knowledge[] {
  const inputs = new Set(days.flatMap((day) => Object.keys(day.inputs ?? {})));
  const calendar: (Knowledge | false)[] = [
    days.some(({ holiday }) => holiday !== undefined) && { type: "holidays", name: "holidays" },
    days.some(({ kind }) => kind !== undefined) && { type: "kinds", name: "kinds of day" },
  ];
  return [
    ...calendar.filter((known) => known !== false),
    ...[...inputs].map((name) => ({ type: "input" as const, name })),
  ];
}

export function without({ type, name }: Knowledge, day: CountDay): CountDay {
  if (type === "holidays") return { ...day, holiday: undefined };
  if (type === "kinds") return { ...day, kind: undefined };
  return { ...day, inputs: Object.fromEntries(Object.entries(day.inputs ?? {}).filter(([key]) => key !== name)) };
}
