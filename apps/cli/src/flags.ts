import type { OptionWording } from "@counterplay/checks";
import type { Command } from "commander";

/** The few options that a library calls by another name than the command line does. */
const OWN_NAMES = new Map([["slotMinutes", "slot"]]);

/** Words a library's options as this command's flags, where it has them. */
export function asFlags({ options }: Command): OptionWording {
  return ({ option, value }) => {
    const flags = options.filter((own) => own.attributeName() === (OWN_NAMES.get(option) ?? option));
    const flag = (flags.find(({ negate }) => negate === (value === false)) ?? flags[0])?.long;
    if (flag === undefined || value === undefined || typeof value === "boolean") return flag;
    // A list or a range is typed with commas, as in 1,5.
    const text = typeof value === "object" ? Object.values(value ?? {}).join() : String(value);
    return `${flag} ${/^\w[\w,./-]*$/.test(text) ? text : JSON.stringify(text)}`;
  };
}
