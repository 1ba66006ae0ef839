import { InputError } from "@counterplay/checks";
import type { RedisOptions } from "ioredis";

const DEFAULT_PORT = 6379;

export interface Address {
  /** Host and port. It holds no password, so it is fit to show. */
  readonly label: string;
  readonly options: RedisOptions;
}

/** Reads a Redis URL. A faulty one is never quoted, since any part of it may be a piece of the password. */
export function readAddress(text: string): Address {
  try {
    const { protocol, hostname, port, username, password, pathname, search, hash } = new URL(text);
    if (/^rediss?:$/.test(protocol) && hostname && /^\/?\d*$/.test(pathname + search + hash)) {
      const options = {
        host: hostname.replace(/^\[|\]$/g, ""),
        port: Number(port || DEFAULT_PORT),
        db: Number(pathname.slice(1)),
        username: decodeURIComponent(username),
        password: decodeURIComponent(password) || process.env.COUNTERPLAY_REDIS_PASSWORD,
        tls: protocol === "rediss:" ? {} : undefined,
      };
      return { label: `${hostname}:${options.port}`, options };
    }
  } catch {
    // The parser's own error would carry the URL.
  }
  throw new InputError(
    "The queue must be a URL such as redis://HOST:6379 or rediss://USER:PASSWORD@HOST:PORT/DATABASE. " +
      "In a password, write # as %23, / as %2F, ? as %3F and % as %25.",
  );
}
