import { timingSafeEqual } from "node:crypto";
import { hashToken } from "@counterplay/assistant-core";

export { hashToken, makeToken } from "@counterplay/assistant-core";

/** Says whether a token is the operator's. */
export type TokenCheck = (token: string) => boolean;

/** The check for the token with this hash. Hashes have one length, so comparing takes one time. */
export function tokenCheckOf(hash: string): TokenCheck {
  const expected = Buffer.from(hash);
  return (token) => timingSafeEqual(Buffer.from(hashToken(token)), expected);
}
