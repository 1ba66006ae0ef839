/** An option as a program writes it, with the value to give it if the phrase suggests one. */
export interface Mention {
  readonly option: string;
  readonly value?: unknown;
}

/** Text that keeps the options it mentions apart, so that each front end can call them by its own names. */
export type Phrase = string | readonly (string | Mention)[];

export type OptionWording = (mention: Mention) => string | undefined;

export function mention(option: string, value?: unknown): Phrase {
  return [value === undefined ? { option } : { option, value }];
}

/** A template tag, as in phrase`Give ${mention("dateOrder", "dmy")}.` */
export function phrase(texts: TemplateStringsArray, ...inserts: (Phrase | number)[]): Phrase {
  return texts
    .flatMap((text, at) => [text, inserts[at] ?? ""].flat())
    .map((part) => (typeof part === "number" ? String(part) : part))
    .filter((part) => part !== "");
}

/** An option for which `wording` gives nothing is written as in a program, in backticks unless it comes first. */
export function phraseText(text: Phrase, wording?: OptionWording): string {
  const asCode = ({ option, value }: Mention, at: number): string => {
    if (value !== undefined) return `\`${option}: ${JSON.stringify(value)}\``;
    return at === 0 ? option : `\`${option}\``;
  };
  const parts = [text].flat();
  return parts.map((part, at) => (typeof part === "object" ? (wording?.(part) ?? asCode(part, at)) : part)).join("");
}
