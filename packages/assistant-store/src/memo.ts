/** Keeps the latest result under each name, for as long as the parts of its key stay the same. */
export class Memo {
  private readonly entries = new Map<string, { key: readonly unknown[]; value: unknown }>();

  get<Value>(name: string, key: readonly unknown[], compute: () => Value): Value {
    const kept = this.entries.get(name);
    if (kept?.key.length === key.length && kept.key.every((part, at) => part === key[at])) return kept.value as Value;
    const value = compute();
    this.entries.set(name, { key, value });
    return value;
  }

  clear(): void {
    this.entries.clear();
  }
}
