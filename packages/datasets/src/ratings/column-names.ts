import type { Phrase } from "@counterplay/checks";

export const ROLES = ["user", "item", "rating"] as const;
export type Role = (typeof ROLES)[number];

const USER =
  "user|customer|reviewer|member|viewer|reader|listener|visitor|person|profile|rater|" +
  "(be)?nutzer|kunde|utilisateur|cliente?|usu[aá]rio|utente|gebruiker|пользователь|用户|ユーザー";
const ITEM =
  "item|movie|filme?|product|book|song|track|artist|video|article|content|business|game|anime|recipe|joke|" +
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

/** The options that choose these roles' columns. */
export function mentionColumns(roles: readonly Role[]): Phrase {
  return roles.flatMap((role, at) => [at === roles.length - 1 ? " and " : ", ", { option: `${role}Column` }]).slice(1);
}
