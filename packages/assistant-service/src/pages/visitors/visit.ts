import type { Content } from "@counterplay/charts";
import type { HonoRequest } from "hono";
import { htmlDocument } from "../document.js";
import { wordingChooser } from "./languages.js";
import type { Languages } from "./messages.js";
import { visitorStyle } from "./style.js";
import type { Wording } from "./wording.js";

/** All that a page takes from its visitor. */
export interface Visit {
  readonly words: Wording;
  /** The same for visits that get the same page. */
  readonly key: string;
  /** An address that keeps the language and the clock, if this one asked for them. */
  link(path: string, query?: Readonly<Record<string, string>>): string;
}

export function visitReader(languages: Languages): (request: HonoRequest) => Visit {
  const choose = wordingChooser(languages);
  return (request) => {
    const { lang, clock } = request.query();
    const words = choose(request.header("accept-language") ?? "", { lang, clock });
    const kept = lang || clock ? { lang: words.language, clock: String(words.hours) } : undefined;
    return {
      words,
      key: `${words.language} ${words.hours} ${kept !== undefined}`,
      link: (path, query) => (kept || query ? `${path}?${new URLSearchParams({ ...query, ...kept })}` : path),
    };
  };
}

export function visitorDocument(title: string, body: Content, { words }: Visit): string {
  return htmlDocument(title, visitorStyle.element, body, words.language);
}
