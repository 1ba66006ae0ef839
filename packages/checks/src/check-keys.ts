import { InputError } from "./input-error.js";
import { quote } from "./quote.js";

/** The keys of any member of a union. */
type KeyOf<Options> = Options extends unknown ? keyof Options & string : never;

/** Makes a list that leaves a key out fail to compile, with that key in the compiler's message. */
type Complete<Missing> = [Missing] extends [never] ? unknown : { readonly missing: Missing };

/** The likeness from which a known key is offered as what was meant. */
const CLOSE = 0.4;
/** Keys that are this nearly as alike as the best are offered with it. */
const NEARLY = 0.9;

/**
 * Returns `options` if it is an object with none but these keys, and throws an `InputError` if not. A key whose value
 * is undefined counts as absent. `owner` starts the message, as in `lineChart` or `The learner exp3`. `ignored` are
 * keys that come along when a documented object is spread in, such as a game file's `version`.
 */
export function checkKeys<Options extends object, const Key extends KeyOf<Options>>(
  owner: string,
  options: Options,
  keys: readonly Key[] & Complete<Exclude<KeyOf<Options>, Key>>,
  ignored: readonly string[] = [],
): Options {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new InputError(`${owner} takes its options as an object, not ${quote(options)}.`);
  }
  for (const key of Object.keys(options)) {
    if (keys.includes(key as Key) || ignored.includes(key) || options[key as keyof Options] === undefined) continue;
    const least = Math.max(CLOSE, ...keys.map((known) => NEARLY * likeness(key, known)));
    const nearest = keys.filter((known) => likeness(key, known) >= least);
    const guess = nearest.length > 0 ? ` Did you mean ${nearest.join(" or ")}?` : "";
    const problem = `${owner} has no option ${quote(key)}.${guess} It takes ${keys.join(", ") || "none"}.`;
    throw new InputError(problem, { code: "unknown-option", option: key });
  }
  return options;
}

/** Dice's coefficient of letter pairs. Unlike an edit distance, it finds `userWeights` for `weights`. */
function likeness(first: string, second: string): number {
  const [a, b] = [first, second].map((word) => {
    const padded = ` ${word.toLowerCase()} `;
    return new Set(Array.from({ length: padded.length - 1 }, (_, at) => padded.slice(at, at + 2)));
  });
  return (2 * [...a].filter((pair) => b.has(pair)).length) / (a.size + b.size);
}
