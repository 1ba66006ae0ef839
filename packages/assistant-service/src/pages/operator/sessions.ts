import { randomBytes } from "node:crypto";
import type { Content } from "@counterplay/charts";
import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";

const COOKIE = "counterplay_session";
const PATH = "/operator";
const LIFETIME_SECONDS = 12 * 3600;
const MAX_SESSIONS = 100;

export interface Session {
  readonly expires: number;
  /** What was just done, for the next page to say. */
  notice?: Content;
}

declare module "hono" {
  interface ContextVariableMap {
    session: Session;
  }
}

/** Who is signed in. Kept in memory, so a restart signs everyone out. */
export class Sessions {
  readonly #open = new Map<string, Session>();

  open(context: Context): void {
    const id = randomBytes(32).toString("base64url");
    this.#open.delete(idOf(context));
    this.#open.set(id, { expires: Date.now() + LIFETIME_SECONDS * 1000 });
    const [oldest] = this.#open.keys();
    if (this.#open.size > MAX_SESSIONS) this.#open.delete(oldest);
    const secure = isOverTls(context);
    setCookie(context, COOKIE, id, {
      path: PATH,
      httpOnly: true,
      sameSite: "Strict",
      secure,
      maxAge: LIFETIME_SECONDS,
    });
  }

  find(context: Context): Session | undefined {
    const session = this.#open.get(idOf(context));
    return session && Date.now() < session.expires ? session : undefined;
  }

  close(context: Context): void {
    this.#open.delete(idOf(context));
    deleteCookie(context, COOKIE, { path: PATH });
  }
}

function idOf(context: Context): string {
  return getCookie(context, COOKIE) ?? "";
}

// Behind a proxy the request itself is plain HTTP, but the browser's Origin still tells.
function isOverTls({ req }: Context): boolean {
  return [req.url, req.header("origin"), req.header("x-forwarded-proto")].some((text) => text?.startsWith("https"));
}
