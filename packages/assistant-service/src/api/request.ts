import { InputError, type Mention } from "@counterplay/checks";
import { checkShape } from "@counterplay/documents";
import type { Context, Hono, MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import { limitBody } from "../http/bodies.js";
import type { TokenCheck } from "../http/token.js";
import type { Route } from "./route.js";

const NO_QUERY = z.strictObject({});

export function mount(app: Hono, route: Route): void {
  const { method, path, body: bodyKind, isPublic } = route;
  if (bodyKind) app.on(method, path, limitBody(bodyKind === "csv" ? "csv" : "json"));
  app.on(method, path, async (context: Context) => {
    context.header("X-Content-Type-Options", "nosniff");
    context.header("Cache-Control", "no-store");
    if (isPublic) context.header("Access-Control-Allow-Origin", "*");
    context.set("wording", (mention) => asQuery(route, mention));
    const { id, day, trial } = context.req.param();
    const query = queryOf(context, route);
    const body = (bodyKind && bodyKind !== "csv" ? await jsonBody(context) : undefined) as never;
    const answer = await route.handle({ id, day, trial, query, body, context });
    return answer instanceof Response ? answer : context.json(answer);
  });
}

/** Looks at the header alone. A cookie would let other sites' pages send requests in the operator's name. */
export function requireToken(isToken: TokenCheck): MiddlewareHandler {
  return async (context, next) => {
    const token = /^Bearer +(\S+)$/i.exec(context.req.header("Authorization") ?? "")?.[1];
    if (token !== undefined && isToken(token)) return next();
    context.header("WWW-Authenticate", "Bearer");
    const cause = token === undefined ? "This request needs the token" : "The token is wrong";
    throw new HTTPException(401, { message: `${cause}. Send the header "Authorization: Bearer TOKEN".` });
  };
}

/** Goes by the text and not by its declared type, which `curl -d` and small sensors leave wrong. */
async function jsonBody(context: Context): Promise<unknown> {
  const text = new TextDecoder().decode(await context.req.arrayBuffer());
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`The body is not JSON: ${(error as Error).message}.`);
  }
}

function asQuery({ query = NO_QUERY }: Route, { option, value }: Mention): string | undefined {
  if (option === "aggregate")
    return `the facility's setting ${value === undefined ? option : `"${option}": "${value}"`}`;
  if (!(option in query.shape)) return undefined;
  return value === undefined ? `?${option}` : `?${option}=${value}`;
}

/** An unknown key is refused, because a mistyped `from` would otherwise widen a range unnoticed. */
function queryOf(context: Context, { query = NO_QUERY, isPublic }: Route): Record<string, unknown> {
  if (isPublic) return {};
  const entries = Object.entries(context.req.queries()).map(([key, all]) => [key, all.length > 1 ? all : all[0]]);
  return checkShape({ name: "the query", schema: query }, Object.fromEntries(entries));
}
