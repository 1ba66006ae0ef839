/** Below this size, copying an array to each job costs less than setting up shared memory. */
const SHARED_FROM_BYTES = 1 << 16;

type NumberArray = Exclude<NodeJS.ArrayBufferView, DataView>;

/** Returns `value` with each large typed array, in any plain object or list within it, put through `replace`. */
function mapLargeArrays(value: unknown, replace: (array: NumberArray) => NumberArray): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (ArrayBuffer.isView(value)) {
    return value.byteLength < SHARED_FROM_BYTES || value instanceof DataView ? value : replace(value as NumberArray);
  }
  if (Array.isArray(value)) {
    return typeof value[0] === "object" ? value.map((element) => mapLargeArrays(element, replace)) : value;
  }
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, mapLargeArrays(field, replace)]));
}

export function hasLargeArrays(value: unknown): boolean {
  let found = false;
  mapLargeArrays(value, (array) => {
    found = true;
    return array;
  });
  return found;
}

/** Makes a function that moves large typed arrays to shared memory, each once however many jobs it goes to. */
export function arraySharer(): (value: unknown) => unknown {
  const copies = new WeakMap<NumberArray, NumberArray>();
  return (value) =>
    mapLargeArrays(value, (array) => {
      if (array.buffer instanceof SharedArrayBuffer) return array;
      const copy = copies.get(array) ?? sharedCopy(array);
      copies.set(array, copy);
      return copy;
    });
}

function sharedCopy(array: NumberArray): NumberArray {
  const memory = new SharedArrayBuffer(array.byteLength);
  new Uint8Array(memory).set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
  const Type = Buffer.isBuffer(array) ? Uint8Array : array.constructor;
  return Reflect.construct(Type, [memory]);
}
