import { plainName, type Table } from "@counterplay/tables";

const whole = (names: string): RegExp => new RegExp(`^(${names})$`);
const PLACE =
  "facility|site|location|station|sensor|counter|device|venue|branch|store|shop|building|room|area|zone|gate|" +
  "entrance|carpark|parking|garage|lot|gym|library|cafeteria|canteen|place|direction|lane|system|" +
  "standort|zählstelle|zaehlstelle|ort|filiale|richtung|lieu|compteur|estaci[oó]n";

/** What a column's name says about it, once `plainName` has tidied the name. */
const NAMES = {
  time: /time|date|^(day|ts|when|epoch|unix|tag|jour)$|zeit|datum|fecha|^data$/,
  year: whole("year|yr|jahr|ann[eé]e|año|ano"),
  month: whole("month|mnth|monat|mois|mes"),
  day: whole("day|dayofmonth|mdate|tag|jour|d[ií]a"),
  hour: whole(
    "(start)?(hours?|hr|h|time)(ofday|start|beginning|ending)?|hourday|stunde|uhrzeit|zeit|heure|hora|ora|uur",
  ),
  /** These may be hours, if each date has several rows. */
  start: /start|begin|from|hour|clock/,
  minute: whole("minutes?|min|minuto"),
  end: /^(end|to$|until|stop|bis$|fin)|(end|ende|until|bis)(date|time|at)?$/,
  facility: whole(`(id)?(${PLACE})(name|id|code|key)?(no|nr|number)?`),
  door: whole("(door|gate|entrance|entry|turnstile|eingang|tür)(name|id|no|nr|number)?"),
  id: whole(`(${PLACE}|)(name|id|code|key)(no|nr|number)?|id(${PLACE})`),
  visitor: whole(
    "(member|user|customer|visitor|guest|student|employee|person|card|badge|ticket|order|booking)(id|code|key)",
  ),
  state: /status|state$|level|category|busy|weather|wetter/,
  count: whole("counts?|cnt|headcount|occupancy|numberpeople|anzahl"),
  /** Numbers that are found beside counts. */
  other: new RegExp(
    "^(|index|unnamed\\d*|row|no|nr|instant|.*timestamp|epoch|unix(time)?|seconds?|week(day|end|number)?|dayof.*|dow|" +
      "quarter|season|holiday|workingday|lat(itude)?|lon(gitude)?|lng|forecast|shown|predicted|prediction)$|" +
      "^a?temp|temperat|humid|^hum$|^wind(speed|dir|$)|^(rain|snow)(fall|mm|cm|\\dh|$)|^regen(mm)?$|precip|" +
      "niederschlag|weather|wetter|capacit|kapazit|cumul|kumul|^running",
  ),
};

export function isNamed({ header }: Table, column: number, ...kinds: (keyof typeof NAMES)[]): boolean {
  return header !== undefined && kinds.some((kind) => NAMES[kind].test(plainName(header[column])));
}
