import type { Phrase } from "@counterplay/checks";
import { listColumns, plainName, positionOf, type Table } from "@counterplay/tables";

export const ROLES = ["user", "item", "rating"] as const;
export type Role = (typeof ROLES)[number];

const USER =
  "user|customer|reviewer|member|viewer|reader|listener|visitor|person|profile|rater|" +
  "(be)?nutzer|kunde|utilisateur|cliente?|usu[aá]rio|utente|gebruiker|пользователь|用户|ユーザー";
const ITEM =
  "item|movie|filme?|product|book|song|track|artist|video|article|content|business|game|anime|recipe|joke|post|news|" +
  "artikel|produkt|produit|pel[ií]cula|producto|produto|prodotto|фильм|товар|电影|商品|映画";
const RATING = "bewertung|note|nota|(puntua|califica|valora)ci[oó]n|avaliação|voto|оценка|评分|評価";

/** For each role, the names that it goes by once `plainName` has tidied them, surest first. */
export const NAMES: Record<Role, readonly RegExp[]> = {
  user: [/^(userid|uid)$/, new RegExp(`^(id)?(${USER})(id|idx|no|key)?$`), new RegExp(`^(${USER})name$`)],
  item: [
    /^(itemid|iid)$/,
    new RegExp(`^((id)?(${ITEM})(id|idx|no|key)?|asin|isbn|sku)$`),
    new RegExp(`^((${ITEM})(name|title)|title)$`),
  ],
  rating: [new RegExp(`^((${USER}|${ITEM}|star|review)?(ratings?|score)|stars|overall)$`), new RegExp(`^(${RATING})$`)],
};

const USE = "play|listen|view|watch|click|purchase|stream|visit|read|download|order|interaction|event|scrobble";
const TIME_SPENT = "seconds|secs?|minutes|mins?|hours|ms";

/** The names of a column that says how much an item was used, surest first. */
export const COUNT_NAMES: readonly RegExp[] = [
  new RegExp(`^((${USE})?(counts?|cnt)|(n|num|numberof|total)?(${USE})s|n|freq(uency)?|quantity|qty|anzahl)$`),
  new RegExp(
    `^(total)?((play|watch|listen(ing)?|dwell|viewing|reading)(time|duration|ratio)|timespent)(${TIME_SPENT}|s|forever)?$`,
  ),
  new RegExp(`^((${TIME_SPENT}|time)(played|watched|listened|viewed)|(${USE})(ed)?(${TIME_SPENT}))$`),
  new RegExp(`^(duration(${TIME_SPENT}|s)?|seconds|minutes|hours)$`),
];

export const ID_NAME = /^id$/;
export const TITLE_NAMES = [new RegExp(`^(${ITEM})?(title|titel|titre|t[ií]tulo)$`), new RegExp(`^(${ITEM})?name$`)];
export const GENRE_NAMES = [/^genres?$/, /^categor(y|ies)$/];

/** Those of `columns` that go by the first of `names` that any of them has. */
export function columnsNamed({ header }: Table, columns: readonly number[], names: readonly RegExp[]): number[] {
  const matching = (name: RegExp): number[] => columns.filter((column) => name.test(plainName(header?.[column] ?? "")));
  return names.map(matching).find((found) => found.length > 0) ?? [];
}

export function goesBy(name: string, names: readonly RegExp[]): boolean {
  return names.some((pattern) => pattern.test(plainName(name)));
}

/** A column in a sentence, with its name if it has one. */
export function columnText(table: Table, column: number): string {
  return table.header ? listColumns(table, [column]) : positionOf(column);
}

/** The options that choose these roles' columns. */
export function mentionColumns(roles: readonly Role[]): Phrase {
  return roles.flatMap((role, at) => [at === roles.length - 1 ? " and " : ", ", { option: `${role}Column` }]).slice(1);
}
