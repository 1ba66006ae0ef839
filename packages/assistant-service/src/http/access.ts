import { type Assistant, hashToken, makeToken } from "@counterplay/assistant-core";
import type { Context, MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { type TokenCheck, tokenCheckOf } from "./token.js";

const METRICS_KEY = "metricsKeyHash";

type Caller =
  | { readonly role: "operator" | "metrics" }
  | { readonly role: "sensor"; readonly facility: string; readonly sensor: string };

declare module "hono" {
  interface ContextVariableMap {
    /** The sensor whose key the request came with. */
    sensor?: string;
  }
}

const REFUSALS = {
  sensor: "A sensor's key can only send that sensor's readings, to its own facility.",
  metrics: "The key for metrics can only read /metrics.",
};

/** Who may do what. It looks at the header alone, as a cookie would let other sites act in the operator's name. */
export class Access {
  constructor(
    private readonly assistant: Assistant,
    private readonly isToken: TokenCheck,
  ) {}

  /** Lets the operator through, and the holder of that kind of key. */
  guard(alsoFor?: "sensor" | "metrics"): MiddlewareHandler {
    return async (context, next) => {
      const token = bearerOf(context);
      const caller = token === undefined ? undefined : this.callerOf(token);
      if (!caller) {
        context.header("WWW-Authenticate", "Bearer");
        const cause = token === undefined ? "This request needs the token" : "The token is wrong, or was withdrawn";
        throw new HTTPException(401, { message: `${cause}. Send the header "Authorization: Bearer TOKEN".` });
      }
      const isElsewhere = caller.role === "sensor" && caller.facility !== context.req.param("id");
      if (caller.role !== "operator" && (caller.role !== alsoFor || isElsewhere)) {
        throw new HTTPException(403, { message: REFUSALS[caller.role] });
      }
      if (caller.role === "sensor") context.set("sensor", caller.sensor);
      return next();
    };
  }

  /** A hidden facility is there for the operator alone. */
  checkVisible(context: Context, id: string): void {
    const token = bearerOf(context);
    if (token === undefined || !this.isToken(token)) this.assistant.publicFacility(id);
  }

  /** Any earlier one stops working. */
  makeMetricsKey(): string {
    const key = makeToken();
    this.assistant.setSetting(METRICS_KEY, hashToken(key));
    return key;
  }

  withdrawMetricsKey(): void {
    this.assistant.setSetting(METRICS_KEY, "");
  }

  private callerOf(token: string): Caller | undefined {
    if (this.isToken(token)) return { role: "operator" };
    const owner = this.assistant.sensorOfKey(token);
    if (owner) return { role: "sensor", ...owner };
    const hash = this.assistant.setting(METRICS_KEY);
    return hash && tokenCheckOf(hash)(token) ? { role: "metrics" } : undefined;
  }
}

function bearerOf(context: Context): string | undefined {
  return /^Bearer +(\S+)$/i.exec(context.req.header("Authorization") ?? "")?.[1];
}
