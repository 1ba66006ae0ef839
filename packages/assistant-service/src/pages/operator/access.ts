import { html } from "@counterplay/charts";
import { type Context, Hono } from "hono";
import { csrf } from "hono/csrf";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { limitBody } from "../../http/bodies.js";
import type { TokenCheck } from "../../http/token.js";
import { Fields, form, submit } from "./form.js";
import { barePage } from "./layout.js";
import { Sessions } from "./sessions.js";
import { operatorStyle } from "./style.js";

const HEADERS = {
  "content-security-policy": `${operatorStyle.policy}; form-action 'self'; frame-ancestors 'none'`,
  "x-frame-options": "DENY",
  "x-content-type-options": "nosniff",
  // With no-referrer, browsers would send our own forms with the Origin "null".
  "referrer-policy": "same-origin",
  "cache-control": "no-store",
};

/** Signs in and out, and lets through only the signed-in operator's own requests. Mount it before the pages. */
export function access(isToken: TokenCheck): Hono {
  const sessions = new Sessions();
  return new Hono()
    .use(async (context, next) => {
      for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
      await next();
    })
    .use(csrf({ origin: isOwnHost }))
    .post("/sign-in", limitBody("form"), (context) =>
      submit(
        context,
        ({ token = "" }) => {
          if (!isToken(token)) return context.html(signInPage("That is not this server’s token."), 401);
          sessions.open(context);
          return context.redirect("/operator", 303);
        },
        ({ error }) => signInPage(error),
      ),
    )
    .use(async (context, next) => (sessions.isOpen(context) ? next() : context.html(signInPage(), 401)))
    .get("/sign-in", (context) => context.redirect("/operator"))
    .post("/sign-out", (context) => {
      sessions.close(context);
      return context.redirect("/operator", 303);
    });
}

/**
 * A SameSite cookie is not enough, since another port or subdomain is the same site. Browsers send Sec-Fetch-Site over
 * TLS and loopback, and it holds behind any proxy. Elsewhere the Origin must be the host that the browser asked for.
 */
function isOwnHost(origin: string, { req }: Context): boolean {
  const host = req.header("x-forwarded-host")?.split(",")[0] ?? new URL(req.url).host;
  return !req.header("sec-fetch-site") && URL.canParse(origin) && new URL(origin).host === host;
}

export function refusal(context: Context, status: ContentfulStatusCode, title: string, text: string): Response {
  const content = html`<h1>${title}</h1><p>${text}</p><p><a href="/operator">Go to the operator’s page</a></p>`;
  return context.html(barePage(title, html`<main><section class="narrow">${content}</section></main>`), status);
}

function signInPage(error?: string): string {
  const token = new Fields({}).input(
    "token",
    "Token",
    html`type="password" autocomplete="current-password" required autofocus`,
    "The server showed it at its first start, or took it from COUNTERPLAY_TOKEN.",
  );
  const signIn = form("/operator/sign-in", { values: {}, error }, "Sign in", token);
  return barePage("Sign in", html`<main><section class="narrow"><h1>Operator’s page</h1>${signIn}</section></main>`);
}
