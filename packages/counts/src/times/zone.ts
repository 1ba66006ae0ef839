import { WallClock } from "@counterplay/calendar";
import { InputError, mention, phrase, quote } from "@counterplay/checks";

/** `option` is the one that named the zone. */
export async function loadWallClock(zone: string | undefined, option = "zone"): Promise<WallClock | undefined> {
  if (zone === undefined) return undefined;
  const { Info } = await import("luxon");
  const rules = Info.normalizeZone(String(zone));
  if (rules.isValid) return new WallClock(rules);
  const problem = phrase`${mention(option)} ${quote(zone)} is not a time zone. Give one such as Europe/Berlin.`;
  throw new InputError(problem, { code: "bad-value" });
}
