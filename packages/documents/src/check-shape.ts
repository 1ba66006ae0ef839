import { InputError, quote } from "@counterplay/checks";

/** The part of one of zod's issues that is read here. */
interface Issue {
  readonly code: string;
  readonly path: readonly PropertyKey[];
  readonly keys?: readonly string[];
  readonly errors?: readonly (readonly Issue[])[];
}

/** The part of a zod schema that holds what `describe` was given. */
interface Described {
  readonly description?: string;
  readonly shape?: Readonly<Record<string, object>>;
  unwrap?(): unknown;
}

/** A zod schema, with the words for what it wants. */
export interface Shape<Checked = unknown> {
  /** Such as "a game file". */
  readonly name: string;
  readonly schema: Described & { safeParse(value: unknown): { data?: Checked; error?: { issues: readonly Issue[] } } };
  /** For each key, what completes "KEY must be …". The default is the description of the key's schema. */
  readonly expectations?: Readonly<Record<string, string>>;
}

/** Returns what the schema makes of a document, or throws the most telling of its findings as an `InputError`. */
export function checkShape<Checked>(shape: Shape<Checked>, document: unknown, file?: string): Checked {
  const { data, error } = shape.schema.safeParse(document);
  if (error) throw new InputError(describeProblem(shape, error.issues, document), { file });
  return data as Checked;
}

function descriptionOf(schema: Described | undefined): string | undefined {
  return schema && (schema.description ?? descriptionOf(schema.unwrap?.() as Described | undefined));
}

function describeProblem(shape: Shape, issues: readonly Issue[], document: unknown): string {
  const { name, schema } = shape;
  if (!shape.expectations && !schema.shape)
    return `${name} must be ${descriptionOf(schema)}, not ${describeValue(document)}.`;
  const described = Object.entries(schema.shape ?? {}).map(([key, own]) => [key, descriptionOf(own)]);
  const expectations = shape.expectations ?? Object.fromEntries(described);
  const keys = Object.keys(expectations).join(", ");
  // A misspelt key is also a missing one, and the spelling is what has to change.
  const unknown = issues.find(({ code, path }) => code === "unrecognized_keys" && path.length === 0);
  if (unknown)
    return `${quote(unknown.keys?.[0])} is not a key of ${name}. ${keys ? `The keys are ${keys}` : "It has none"}.`;

  const path = deepestPath(issues[0]);
  if (path.length === 0) return `${name} holds the keys ${keys}, but this one is ${describeValue(document)}.`;
  const key = String(path[0]);
  const [stray] = issues[0].keys ?? [];
  if (stray !== undefined)
    return `${quote(stray)} is not a key of ${path.join(".")}. Set ${key} to ${expectations[key]}.`;
  const value = path.reduce((parent, step) => Reflect.get(parent as object, step), document);
  if (path.length > 1) {
    return `${key}[${path.slice(1).join("][")}] is ${describeValue(value)}, but ${key} must be ${expectations[key]}.`;
  }
  if (value === undefined) return `the key ${key} is missing. Set it to ${expectations[key]}.`;
  const takesList = (): boolean =>
    !schema.safeParse({ [key]: [null] }).error?.issues.some((issue) => deepestPath(issue).join() === key);
  const hint = typeof value === "string" && value.includes(",") && takesList() ? " Put a list in square brackets." : "";
  return `${key} must be ${expectations[key]}, not ${describeValue(value)}.${hint}`;
}

/** Of a key's allowed forms, the one that matched furthest is the one that the writer meant. */
function deepestPath({ path, errors = [] }: Issue): PropertyKey[] {
  const inner = errors.map(([first]) => deepestPath(first));
  return [...path, ...(inner.toSorted((a, b) => b.length - a.length)[0] ?? [])];
}

export function describeValue(value: unknown): string {
  if (value === null || value === undefined) return "empty";
  if (Array.isArray(value)) return value.length > 0 ? "a list" : "an empty list";
  if (typeof value === "object") return "a set of keys";
  if (typeof value === "function") return "a function";
  return typeof value === "string" ? `the text ${quote(value)}` : quote(value);
}
