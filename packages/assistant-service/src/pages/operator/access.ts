import { html } from "@counterplay/charts";
import { InputError } from "@counterplay/checks";
import { type Context, Hono } from "hono";
import { csrf } from "hono/csrf";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { limitBody } from "../../http/bodies.js";
import type { TokenCheck } from "../../http/token.js";
import { Form, type Values } from "./form.js";
import { barePage } from "./layout.js";
import { Sessions } from "./sessions.js";
import { operatorStyle } from "./style.js";
import { sentIn } from "./submit.js";

const HEADERS = {
  "content-security-policy": `${operatorStyle.policy}; form-action 'self'; frame-ancestors 'none'`,
  "x-frame-options": "DENY",
  "x-content-type-options": "nosniff",
  // With no-referrer, browsers would send our own forms with the Origin "null".
  "referrer-policy": "same-origin",
  "cache-control": "no-store",
};

/** The operator's own pages, which are all that a sign-in leads on to. */
const OWN_PATH = /^\/operator(\/\w[\w.-]*)*(\?[!-~]*)?$/;

/** Where the operator was going when asked to sign in, with the form that was on its way there. */
interface Errand {
  readonly next: string;
  readonly typed?: Values;
  /** The form was too large to keep. */
  readonly isLost?: boolean;
}

/** Signs in and out, and lets through only the signed-in operator's own requests. Mount it before the pages. */
export function access(isToken: TokenCheck): Hono {
  const sessions = new Sessions();
  return new Hono()
    .use(async (context, next) => {
      for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
      await next();
    })
    .use(csrf({ origin: isOwnHost }))
    .post("/sign-in", limitBody("form"), async (context) => {
      const { token = "", values } = await sentIn(context);
      const { next: asked = "", resend } = context.req.query();
      const next = OWN_PATH.test(asked) ? asked : "/operator";
      const typed = resend && next === asked ? values : undefined;
      if (!isToken(token)) return context.html(signInPage({ next, typed }, true), 401);
      sessions.open(context);
      // After a 307 the browser sends the same fields on, so nothing is kept here for someone who is not signed in.
      return context.redirect(next, typed ? 307 : 303);
    })
    .post("/sign-out", (context) => {
      sessions.close(context);
      return context.redirect("/operator", 303);
    })
    .use(async (context, next) => {
      const session = sessions.find(context);
      if (!session) return context.html(signInPage(await errandOf(context)), 401);
      context.set("session", session);
      return next();
    })
    .get("/sign-in", (context) => context.redirect("/operator"));
}

async function errandOf(context: Context): Promise<Errand> {
  const { pathname, search } = new URL(context.req.url);
  const next = pathname + search;
  if (context.req.method !== "POST") return { next };
  try {
    await limitBody("form")(context, async () => {});
  } catch {
    return { next, isLost: true };
  }
  return { next, typed: (await sentIn(context)).values };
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

function signInPage({ next, typed, isLost }: Errand, isWrong = false): string {
  const action = `/operator/sign-in?${new URLSearchParams({ next, ...(typed && { resend: "1" }) })}`;
  const error = new InputError("That is not this server’s token.", { option: "token" });
  const refused = { action, values: typed ?? {}, error };
  const form = new Form(action, typed, isWrong ? refused : undefined);
  const content = [
    typed && html`<p role="status">You were signed out, so nothing is saved yet. What you typed is kept.</p>`,
    isLost &&
      html`<p role="status">You were signed out, so nothing was uploaded. Sign in, and choose the file again.</p>`,
    Object.keys(typed ?? {}).map((name) => form.hidden(name)),
    form.input(
      "token",
      "Token",
      html`type="password" autocomplete="current-password" required${!isWrong && " autofocus"}`,
      "The server showed it at its first start, or took it from COUNTERPLAY_TOKEN.",
    ),
  ];
  const signIn = form.post(typed ? "Sign in and send" : "Sign in", content);
  return barePage("Sign in", html`<main><section class="narrow"><h1>Operator’s page</h1>${signIn}</section></main>`);
}
