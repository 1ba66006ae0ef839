export const KINDS = ["learners", "contentLearners", "controllers", "incentives"] as const;
export type Kind = (typeof KINDS)[number];

/** Users' extensions by name, in the shape of a plug-in's exports. Each study knows the types of the kinds it uses. */
export type Catalogue = { readonly [Each in Kind]?: Readonly<Record<string, unknown>> };

/** What plug-ins have supplied on this thread. Names resolve here unless another catalogue is passed in. */
export const defaultCatalogue: Record<Kind, Record<string, never>> = {
  learners: {},
  contentLearners: {},
  controllers: {},
  incentives: {},
};

/** Names for a list of names and values, with a catalogue that also knows the values, as `own`, `own-2` and so on. */
export function nameExtensions<Known extends Catalogue>(
  kind: Kind,
  given: readonly unknown[],
  catalogue: Known | undefined,
): { names: string[]; catalogue: Known | undefined } {
  const isValue = (one: unknown): boolean => typeof one === "function" || (one instanceof Object && "pay" in one);
  if (!given.some(isValue)) return { names: given as string[], catalogue };
  const known = catalogue ?? defaultCatalogue;
  const parts: Record<string, unknown> = { ...known[kind] };
  const names = given.map((one) => {
    if (!isValue(one)) return one as string;
    let name = "own";
    for (let number = 2; name in parts; number++) name = `own-${number}`;
    parts[name] = one;
    return name;
  });
  return { names, catalogue: { ...known, [kind]: parts } as Known };
}
