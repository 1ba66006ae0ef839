import { parseAccept } from "hono/utils/accept";
import type { Languages, Messages } from "./messages.js";
import { remembered } from "./remembered.js";
import { Wording } from "./wording.js";

/** A browser lists a handful of languages. The rest of a longer header is not read. */
const HEADER_LENGTH = 200;

/** What an address asks for, as in `?lang=de&clock=24`. It counts before the browser's languages. */
export interface Asked {
  readonly lang?: string;
  readonly clock?: string;
}

/** Chooses the first of a visitor's languages that has messages, and the clock of the first language of all. */
export function wordingChooser(languages: Languages): (acceptLanguage: string, asked: Asked) => Wording {
  const wordings = remembered(languages.size, (language: string) =>
    remembered(2, (hours: 12 | 24) => new Wording(language, languages.get(language) as Messages, hours)),
  );
  const hoursOf = remembered(1000, (tag: string) =>
    new Intl.DateTimeFormat([tag, "en-GB"], { hour: "numeric" }).resolvedOptions().hour12 ? 12 : 24,
  );
  const known = [...languages.keys()];
  const preferred = remembered(1000, (header: string) => {
    const locales = parseAccept(header).flatMap(({ type, q }) => (q > 0 ? (localeOf(type) ?? []) : []));
    const offers = locales.map(
      ({ baseName, language }) =>
        [baseName, language].find((tag) => languages.has(tag)) ?? known.find((tag) => tag.startsWith(`${language}-`)),
    );
    return { language: offers.find(Boolean) ?? "en", hours: hoursOf(locales[0]?.baseName ?? "en-GB") } as const;
  });
  return (acceptLanguage, { lang, clock }) => {
    const { language, hours } = preferred(
      (lang ? `${lang},${acceptLanguage}` : acceptLanguage).slice(0, HEADER_LENGTH),
    );
    return wordings(language)(clock === "12" ? 12 : clock === "24" ? 24 : hours);
  };
}

function localeOf(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag);
  } catch {
    // Browsers may send "*".
    return undefined;
  }
}
