export const SIDES = ["item", "user"] as const;
export type Side = (typeof SIDES)[number];

/** What the groups of each side are called. */
export const GROUP = { item: "creator", user: "segment" } as const;

export type BySide<Value> = Partial<Record<Side, Value>>;
