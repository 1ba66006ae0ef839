import { type Assistant, NotFoundError } from "@counterplay/assistant-core";
import { MINUTE } from "@counterplay/calendar";
import { html, type Markup } from "@counterplay/charts";
import { Hono } from "hono";
import { htmlDocument } from "../document.js";
import { facilityPage } from "./facility-page.js";
import { visitorStyle } from "./style.js";

const HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "content-security-policy": visitorStyle.policy,
  "x-content-type-options": "nosniff",
  "cache-control": "no-cache",
};

// A header and not a meta element, which accessibility checkers refuse.
const REFRESHING = { ...HEADERS, refresh: "60" };

interface Rendering {
  readonly revision: number;
  readonly minute: number;
  readonly body: Uint8Array<ArrayBuffer>;
}

/** The public pages: `/f/ID` for each facility, and a list of them at `/`. */
export function visitorPages(assistant: Assistant): Hono {
  const renderings = new Map<string, Rendering>();

  function rendered(id: string): Rendering {
    const revision = assistant.revision(id);
    const minute = Math.floor(assistant.now() / MINUTE);
    const kept = renderings.get(id);
    if (kept?.revision === revision && kept.minute === minute) return kept;
    const fresh = { revision, minute, body: new TextEncoder().encode(facilityPage(assistant, id)) };
    renderings.set(id, fresh);
    return fresh;
  }

  return new Hono()
    .get("/f/:id", ({ req }) => {
      try {
        return new Response(rendered(req.param("id")).body, { headers: { ...REFRESHING } });
      } catch (error) {
        if (!(error instanceof NotFoundError)) throw error;
        return listPage("No such facility", html`<p><a href="/">See all facilities</a></p>`, 404);
      }
    })
    .get("/", (context) => {
      const links = assistant.facilities().map(({ id, name }) => html`<li><a href="/f/${id}">${name}</a></li>`);
      if (links.length === 0) return context.redirect("/operator");
      return listPage("How busy is it?", html`<ol>${links}</ol><p><a href="/operator">Operator’s page</a></p>`, 200);
    });
}

function listPage(title: string, content: Markup, status: number): Response {
  const body = html`<main class="list"><h1>${title}</h1>${content}</main>`;
  return new Response(htmlDocument(title, visitorStyle.element, body), { status, headers: { ...HEADERS } });
}
