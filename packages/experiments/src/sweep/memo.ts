/** Remembers one value. The key and the context must say everything that the value depends on. */
export function keepLast<Value>(): (key: string, make: () => Value, context?: object) => Value {
  let last: { key: string; context?: object; value: Value } | undefined;
  return (key, make, context) => {
    if (last?.key !== key || last.context !== context) {
      // Dropped first, so that two large values are never needed at once.
      last = undefined;
      last = { key, context, value: make() };
    }
    return last.value;
  };
}
