import { basename } from "node:path";
import { InputError, mention, phrase, phraseText } from "@counterplay/checks";
import type { Counts, CountsOptions } from "@counterplay/datasets";
import { Command } from "commander";
import { asFlags } from "./flags.js";
import { type CommonOptions, count, names, withCommonOptions, withTableOptions } from "./options.js";
import { note } from "./terminal/output.js";

export type CountsCommandOptions = CommonOptions & CountsOptions<string> & { readonly slot?: number };

const READING = [
  "time",
  "value",
  "where",
  "shown",
  "arrivals",
  "departures",
  "changesOnly",
  "slot",
  "aggregate",
  "zone",
  "fromZone",
  "dateOrder",
  "separator",
  "decimal",
  "sheet",
  "holidays",
  "calendar",
  "kind",
  "inputs",
  "future",
] as const;

/** Adds the argument and the options of a command that reads a facility's counts. */
export function withCounts(command: Command): Command {
  const gather = (text: string, earlier: string[] = []): string[] => [...earlier, text];
  command
    .argument("[counts]", "a table of times and counts (default: a synthetic cafeteria)")
    .optionsGroup("Slots:")
    .option("--slot <minutes>", "the length of a slot (default: 60)", count)
    .option("--aggregate <how>", "mean or sum of a slot's readings (default: mean)")
    .option("--arrivals <column>", "people who came in; gives the people present")
    .option("--departures <column>", "people who went out")
    .option("--changes-only", "a count holds until the next row")
    .option("--zone <name>", "move times into a zone such as Europe/Berlin")
    .option("--from-zone <name>", "the zone of times that have no offset, such as UTC")
    .option("--where <column=value>", "keep only these rows; may be repeated", gather)
    .option("--shown <column>", "the forecast that was public at the time")
    .optionsGroup("Known ahead:")
    .option("--holidays <place>", "the public holidays of a place such as FR or DE-BW")
    .option("--calendar <file>", "kinds of day, as rows of from,to,kind")
    .option("--kind <column>", "the kind of day, such as term or exams")
    .option("--inputs <columns>", "numbers known ahead, as in temperature,rain", names)
    .option("--future <file>", "the coming values of those columns");
  withTableOptions(command)
    .option("--time <column>", "by name or position from 1; or two, as in day,hour")
    .option("--value <column>", "the counts, by name or position from 1")
    .option("--date-order <order>", "dmy or mdy, for dates such as 01/02/2024");
  return withCommonOptions(command);
}

export async function readCountsSource(path: string | undefined, options: CountsCommandOptions): Promise<Counts> {
  if (path === undefined) {
    const given = READING.find((key) => options[key] !== undefined);
    if (given)
      throw new InputError(phrase`${mention(given)} is for a file of counts. Give one, or leave the option out.`);
    note("No counts were given, so this uses a generated cafeteria, which is synthetic.");
    const { sampleCounts } = await import("@counterplay/forecast-studies");
    return sampleCounts(options.seed);
  }
  const { readCounts } = await import("@counterplay/datasets/node");
  const { slot, ...reading }: Partial<CountsCommandOptions> = Object.fromEntries(
    READING.map((key) => [key, options[key]]),
  );
  const { notePhrases = [], ...counts } = await readCounts(path, { ...reading, slotMinutes: slot, now: options.now });
  const flags = asFlags(withCounts(new Command()));
  const notes = notePhrases.map((text) => phraseText(text, flags));
  for (const text of notes) note(text);
  // Reports get passed on, and should not show the folders of whoever made them.
  const { future = "" } = options;
  return { ...counts, notes: notes.map((text) => text.replace(future, () => basename(future))), name: basename(path) };
}
