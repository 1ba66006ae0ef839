import { InputError, quote } from "@counterplay/checks";
import { describeValue } from "@counterplay/documents";
import { type Catalogue, defaultCatalogue, KINDS, type Kind } from "./catalogue.js";
import { guards } from "./guards.js";

/** Commas, colons and slashes have meanings of their own where names are typed. */
const NAME = /^[a-z][\w-]*$/i;

const SHAPES: Record<Kind, string> = {
  learners: "a function that returns { act, update, strategy }",
  contentLearners: "a function that returns { step }",
  controllers: "a function that returns { forecast, update, save }",
  incentives: "an object with a method pay(list, pay)",
};

/** The names that a plug-in may not take. */
export type BuiltInNames = { readonly [Each in Kind]?: readonly string[] };

/** Every name in the default catalogue, with the plug-in that supplied it. */
export const registered: { readonly kind: Kind; readonly name: string; readonly file: string }[] = [];

/** Adds all of a plug-in's extensions to this thread's default catalogue, or none. `file` names it in messages. */
export function registerPlugin(plugin: Catalogue, file: string, builtIn: BuiltInNames = {}): void {
  const kinds = KINDS.filter((kind) => plugin?.[kind] !== undefined);
  const entries = kinds.flatMap((kind) => checkedEntries(kind, plugin[kind], file, builtIn[kind] ?? []));
  if (entries.length === 0) {
    throw new InputError(
      "the plug-in supplies nothing. Export learners, contentLearners, controllers or incentives, as in: export const learners = { mine }",
      { file },
    );
  }
  for (const { kind, name, part } of entries) {
    defaultCatalogue[kind][name] = part as never;
    registered.push({ kind, name, file });
  }
}

function checkedEntries(
  kind: Kind,
  parts: unknown,
  file: string,
  builtIn: readonly string[],
): { kind: Kind; name: string; part: unknown }[] {
  const refuse = (problem: string): never => {
    throw new InputError(problem, { file });
  };
  if (typeof parts !== "object" || parts === null || Array.isArray(parts)) {
    refuse(`${kind} is ${describeValue(parts)}. Give each a name, as in: export const ${kind} = { mine }`);
  }
  return Object.entries(parts as object).map(([name, part]) => {
    if (!NAME.test(name))
      refuse(`${quote(name)} cannot be a name. Start with a letter; go on with letters, digits, - or _.`);
    if (typeof (kind === "incentives" ? part?.pay : part) !== "function")
      refuse(`${kind}.${name} must be ${SHAPES[kind]}, not ${describeValue(part)}.`);
    const isSame = (other: string): boolean => other.toLowerCase() === name.toLowerCase();
    if (builtIn.some(isSame)) refuse(`${name} is one of the built-in ${kind}. Give yours another name.`);
    const rival = registered.find((other) => other.kind === kind && isSame(other.name));
    if (rival) refuse(`${name} is already one of the ${kind} of ${rival.file}. Rename one of the two.`);
    return {
      kind,
      name,
      part: guards[kind](part as never, { subject: `the ${kind.replace("L", " l").slice(0, -1)} ${name}`, file }),
    };
  });
}
