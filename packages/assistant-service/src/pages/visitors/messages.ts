import { InputError, quote } from "@counterplay/checks";
import { describeValue } from "@counterplay/documents";
import builtIn from "./messages.json" with { type: "json" };

export type MessageKey = keyof typeof builtIn.en;

/** Text with `{slots}`. Where it has `{count}`, it may be one text for each of the language's plural forms. */
export type Message = string | ({ readonly other: string } & { readonly [form in Intl.LDMLPluralRule]?: string });

export type Messages = Readonly<Record<MessageKey, Message>>;

/** Every message in each language, by its tag. */
export type Languages = ReadonlyMap<string, Messages>;

const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];

export const SLOT = /\{([^{}]*)\}/g;

/**
 * The built-in languages, with an operator's own messages in the form of messages.json laid over them. What a region
 * such as `de-CH` leaves out comes from its language, and what a language leaves out from English.
 */
export function languagesWith(added: unknown = {}): Languages {
  const own = entriesOf(added, "The messages", '{"it": {"busy": "Affollato"}}').map(
    ([tag, messages]) => [checkedTag(tag), checkedMessages(tag, messages)] as const,
  );
  const layers = [...Object.entries(builtIn), ...own];
  const inLanguage = (tag: string): Messages => {
    const order = ["en", tag.split("-")[0], tag];
    return Object.assign(
      {},
      ...order.flatMap((wanted) => layers.flatMap(([at, some]) => (at === wanted ? [some] : []))),
    );
  };
  return new Map(layers.map(([tag]) => [tag, inLanguage(tag)]));
}

function entriesOf(value: unknown, subject: string, example: string): [string, unknown][] {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return Object.entries(value);
  throw new InputError(`${subject} must be a set of keys, as in ${example}, not ${describeValue(value)}.`);
}

function checkedTag(tag: string): string {
  if (/^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i.test(tag)) return Intl.getCanonicalLocales(tag)[0];
  throw new InputError(`${quote(tag)} is not a language tag. Write it as in it or pt-BR.`);
}

function checkedMessages(tag: string, messages: unknown): Partial<Messages> {
  for (const [key, message] of entriesOf(messages, tag, '{"busy": "Affollato"}')) {
    if (!Object.hasOwn(builtIn.en, key)) {
      throw new InputError(`${quote(key)} in ${tag} is not a message. They are ${Object.keys(builtIn.en).join(", ")}.`);
    }
    const english: Message = builtIn.en[key as MessageKey];
    const slots = slotsOf(typeof english === "string" ? english : english.other);
    for (const text of textsOf(`${tag}.${key}`, message, slots.includes("{count}"))) {
      const stray = slotsOf(text).find((slot) => !slots.includes(slot));
      if (stray) throw new InputError(`${tag}.${key} has ${quote(stray)}, but takes ${slots.join(", ") || "no slot"}.`);
    }
  }
  return messages as Partial<Messages>;
}

function textsOf(place: string, message: unknown, mayBePlural: boolean): string[] {
  const forms = mayBePlural && typeof message === "object" ? { ...message } : { other: message };
  const isSound = ([form, text]: [string, unknown]): boolean =>
    PLURAL_FORMS.includes(form) && typeof text === "string" && text.trim() !== "";
  if ("other" in forms && Object.entries(forms).every(isSound)) return Object.values(forms) as string[];
  const plural = mayBePlural ? `, or texts for "other" and any of ${PLURAL_FORMS.slice(0, -1).join(", ")}` : "";
  throw new InputError(`${place} must be a text in quotes${plural}, not ${describeValue(message)}.`);
}

function slotsOf(text: string): string[] {
  return text.match(SLOT) ?? [];
}
