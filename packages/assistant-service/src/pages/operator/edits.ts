import { difference, union } from "d3-array";
import { closedIn } from "./calendar-fields.js";
import type { Values } from "./form.js";
import { StaleFormError } from "./submit.js";

/** A form's values, with a copy of them that comes back with it and tells which ones were edited. */
export function asLoaded(values: Values): Values {
  const given = Object.entries(values).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return { ...values, loaded: new URLSearchParams(given).toString() };
}

/**
 * The present settings with the edits that were made in the form, so that a form which has been open for a while undoes
 * nothing that was saved since. A field that was changed differently on both sides is a `StaleFormError`.
 */
export function withOthersEdits(sent: Values, present: Values): Values {
  if (sent.loaded === undefined) return sent;
  const loaded: Values = Object.fromEntries(new URLSearchParams(sent.loaded));
  const differ = (a: Values, b: Values, name: string): boolean => (a[name] ?? "") !== (b[name] ?? "");
  // A box that is not ticked is not sent.
  const edited = Object.keys({ ...loaded, ...sent }).filter(
    (name) => !["loaded", "closedDates"].includes(name) && differ(sent, loaded, name),
  );
  const [before, after] = [loaded, sent].map(closedIn);
  const dates = union(difference(closedIn(present), difference(before, after)), difference(after, before));
  const merged = {
    ...present,
    ...Object.fromEntries(edited.map((name) => [name, sent[name]])),
    closedDates: [...dates].join(" "),
  };
  const clashes = edited.filter((name) => differ(present, loaded, name) && differ(present, sent, name));
  if (clashes.length === 0) return merged;
  const changes = clashes.map((name) => `“${present[name] ?? ""}” where you have “${sent[name] ?? ""}”`).join(", and ");
  const problem = `Since this page was loaded, someone has saved ${changes}.`;
  throw new StaleFormError(`${problem} Save again to keep yours.`, { ...merged, loaded: asLoaded(present).loaded });
}
