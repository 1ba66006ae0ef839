import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

/** Says whether a token is the operator's. */
export type TokenCheck = (token: string) => boolean;

/** A new token of 256 random bits. */
export function makeToken(): string {
  return randomBytes(32).toString("hex");
}

/** The form in which a token is stored. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

/** The check for the token with this hash. Hashes have one length, so comparing takes one time. */
export function tokenCheckOf(hash: string): TokenCheck {
  const expected = Buffer.from(hash);
  return (token) => timingSafeEqual(Buffer.from(hashToken(token)), expected);
}
