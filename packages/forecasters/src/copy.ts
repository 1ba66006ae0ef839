/**
 * A deep copy of plain data, which shares the objects that are frozen. With `isUniform`, a list that starts with a
 * number is taken to hold no objects, which is several times as fast.
 */
export function copied<Data>(data: Data, isUniform = false): Data {
  if (typeof data !== "object" || data === null) return data;
  if (Array.isArray(data)) {
    return (
      isUniform && typeof data[0] === "number" ? data.slice() : data.map((item) => copied(item, isUniform))
    ) as Data;
  }
  if (Object.isFrozen(data)) return data;
  const copy = { ...data };
  for (const key in copy) copy[key] = copied(copy[key], isUniform);
  return copy;
}
