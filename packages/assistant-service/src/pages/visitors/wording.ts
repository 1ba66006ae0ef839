import { DAY_MINUTES, MINUTE } from "@counterplay/calendar";
import { type MessageKey, type Messages, SLOT } from "./messages.js";
import { remembered } from "./remembered.js";

const DAY_STYLES = {
  weekday: { weekday: "short", day: "numeric" },
  day: { weekday: "long", day: "numeric", month: "long" },
  date: { day: "numeric", month: "long", year: "numeric" },
} as const;

type DayStyle = keyof typeof DAY_STYLES;

/** Sentences, numbers, days and times in one language and one clock format. */
export class Wording {
  /** A time of day, for minutes since a midnight. */
  readonly time: (minutes: number) => string;
  /** Puts names in order. */
  readonly compare: (a: string, b: string) => number;
  readonly #days: (style: DayStyle) => (date: string) => string;
  readonly #numbers: Intl.NumberFormat;
  readonly #plurals: Intl.PluralRules;
  readonly #ages: Intl.RelativeTimeFormat;

  constructor(
    readonly language: string,
    private readonly messages: Messages,
    readonly hours: 12 | 24,
  ) {
    // Those who read English by the 24-hour clock also put the day before the month.
    const locale = [language === "en" && hours === 24 ? "en-GB" : language, "en-GB"];
    const format = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
      new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" });
    const exact = format({ timeStyle: "short", hourCycle: hours === 12 ? "h12" : "h23" });
    const round = hours === 12 ? format({ hour: "numeric", hourCycle: "h12" }) : exact;
    this.time = remembered(2 * DAY_MINUTES, (minutes) => (minutes % 60 ? exact : round).format(minutes * MINUTE));
    this.#days = remembered(Object.keys(DAY_STYLES).length, (style) => {
      const days = format(DAY_STYLES[style]);
      return remembered(400, (date) => days.format(Date.parse(date)));
    });
    this.compare = new Intl.Collator(locale, { numeric: true }).compare;
    this.#numbers = new Intl.NumberFormat(locale, { maximumFractionDigits: 0 });
    this.#plurals = new Intl.PluralRules(locale, { maximumFractionDigits: 0 });
    this.#ages = new Intl.RelativeTimeFormat(locale, { style: "short" });
  }

  /** Plain text, which a template has yet to escape. */
  say(key: MessageKey, slots: Readonly<Record<string, string | number>> = {}): string {
    const message = this.messages[key];
    const text =
      typeof message === "string" ? message : (message[this.#plurals.select(Number(slots.count))] ?? message.other);
    return text.replace(SLOT, (_, name: string) => {
      const value = slots[name];
      return typeof value === "number" ? this.#numbers.format(value) : value;
    });
  }

  /** A YYYY-MM-DD date. */
  day(date: string, style: DayStyle = "day"): string {
    return this.#days(style)(date);
  }

  span({ from, to }: { readonly from: number; readonly to: number }): string {
    return to - from >= DAY_MINUTES ? this.say("allDay") : `${this.time(from)}–${this.time(to)}`;
  }

  ago(minutes: number): string {
    return this.#ages.format(-minutes, "minute");
  }
}
