const LONGEST = 60;
/** A user's value as it should appear in a message: short, on one line, and with no control characters. */
export function quote(value) {
  const printable = toText(value).replace(/\p{Cc}/gu, "\uFFFD");
  return printable.length > LONGEST ? `${printable.slice(0, LONGEST)}…` : printable;
}
function toText(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, LONGEST));
  if (typeof value !== "object") return String(value);
  try {
    return JSON.stringify(value);
  } catch {
    // YAML aliases can make a value contain itself.
    return Array.isArray(value) ? "a list" : "an object";
  }
}
