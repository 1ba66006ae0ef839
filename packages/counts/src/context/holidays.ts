import { addDays, DAY, HOUR } from "@counterplay/calendar";
import { InputError, mention, phrase, quote } from "@counterplay/checks";
import type Holidays from "date-holidays";

/** The name of the public holiday on each date of these years. `place` is a code such as `FR`, `DE-BW` or `DE-BY-A`. */
export async function publicHolidays(place: string, firstYear: number, lastYear: number): Promise<Map<string, string>> {
  const rules = await rulesOf(place);
  const names = new Map<string, string>();
  // A holiday of several days may start in the year before.
  for (let year = firstYear - 1; year <= lastYear; year++) {
    for (const { date, start, end, name, type } of rules.getHolidays(year, "en")) {
      // A day off lasts through its morning and afternoon. Some start at sunset on the eve, and others at noon.
      const [first, days] = [date.includes(" 00:00") ? 0 : 1, Math.floor((+end - +start + 2 * HOUR) / DAY)];
      if (type !== "public") continue;
      for (let day = first; day < first + days; day++) names.set(addDays(date.slice(0, 10), day), name);
    }
  }
  return names;
}

/** The library would take an unknown region for its whole country. */
async function rulesOf(place: string): Promise<Holidays> {
  const { default: Rules } = await import("date-holidays");
  const codes: string[] = [];
  for (const part of String(place).trim().split(/[-_]/)) {
    const known = Object.entries(new Rules().query(codes[0], codes[1], "en") ?? {}).filter(() => codes.length < 3);
    const match = known.find((names) => names.some((name) => name.toLowerCase() === part.toLowerCase()));
    if (!match) {
      const places = known.map(([code, name]) => ({ code: [...codes, code].join("-"), name }));
      const choices = [codes.join("-"), ...places.map(({ code }) => code)].filter(Boolean);
      const listed =
        codes.length === 0 ? choices : [choices[0], ...places.map(({ code, name }) => `${code} (${name})`)];
      const problem = phrase`${mention("holidays")} ${quote(place)} is not a known country or region.`;
      throw new InputError(phrase`${problem} Choose from ${listed.join(", ")}.`, { code: "bad-value", choices });
    }
    codes.push(match[0]);
  }
  return new Rules(codes[0], codes[1], codes[2]);
}
