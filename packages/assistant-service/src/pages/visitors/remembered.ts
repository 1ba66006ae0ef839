/** Remembers a function's latest answers. Its arguments may come from visitors, so their number is bounded. */
export function remembered<Key, Value>(limit: number, make: (key: Key) => Value): (key: Key) => Value {
  const answers = new Map<Key, Value>();
  return (key) => {
    const known = answers.get(key);
    if (known !== undefined) return known;
    const answer = make(key);
    if (answers.size >= limit) answers.delete(answers.keys().next().value as Key);
    answers.set(key, answer);
    return answer;
  };
}

/** The same for a function of one object, whose answer is kept for as long as that object lives. */
export function rememberedFor<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const answers = new WeakMap<Key, Value>();
  return (key) => {
    if (!answers.has(key)) answers.set(key, make(key));
    return answers.get(key) as Value;
  };
}
