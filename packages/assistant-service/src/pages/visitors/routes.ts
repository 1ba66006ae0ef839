import { type Assistant, NotFoundError } from "@counterplay/assistant-core";
import { Hono } from "hono";
import { dayPage, todayPage, weekPage } from "./facility-page.js";
import type { Glance } from "./glance.js";
import { listPage, notFoundPage } from "./list-page.js";
import { type Languages, languagesWith } from "./messages.js";
import { type Body, PageCache } from "./page-cache.js";
import { visitorStyle } from "./style.js";
import { type Visit, visitReader } from "./visit.js";

const HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "content-security-policy": visitorStyle.policy,
  "x-content-type-options": "nosniff",
  "cache-control": "no-cache",
  vary: "accept-language",
  // A header and not a meta element, which accessibility checkers refuse.
  refresh: "60",
};

/** The public pages: `/f/ID` for each facility, with its coming days, and a list of them at `/`. */
export function visitorPages(assistant: Assistant, languages: Languages = languagesWith()): Hono {
  const cache = new PageCache(assistant);
  const visitOf = visitReader(languages);

  function drawing(glance: Glance, view: string | undefined, visit: Visit): (() => string) | undefined {
    if (view === undefined) return () => todayPage(assistant, glance, visit);
    if (view === "week") return () => weekPage(assistant, glance, visit);
    const day = glance
      .week()
      .find(({ date }, ahead) => (view === "tomorrow" ? ahead === 1 : ahead > 0 && date === view));
    return day && (() => dayPage(assistant, glance, day, visit));
  }

  return new Hono()
    .on("GET", ["/f/:id/", "/f/:id/:view/"], (context) => {
      const { pathname, search } = new URL(context.req.url);
      return context.redirect(pathname.slice(0, -1) + search, 301);
    })
    .get("/f/:id/:view?", (context) => {
      const { id, view } = context.req.param();
      const visit = visitOf(context.req);
      try {
        const { glance, page } = cache.facility(assistant.publicFacility(id));
        const draw = drawing(glance, view, visit);
        // A link to a day outlives that day.
        return draw ? answer(page(`${view} ${visit.key}`, draw)) : context.redirect(visit.link(`/f/${id}`));
      } catch (error) {
        if (!(error instanceof NotFoundError)) throw error;
        return answer(notFoundPage(visit), 404);
      }
    })
    .get("/", async (context) => {
      const visit = visitOf(context.req);
      const group = context.req.query("group");
      const { glances, page } = await cache.list();
      if (glances.length === 0 && assistant.facilities().length === 0) return context.redirect("/operator");
      const places = glances.filter(({ facility }) => !group || facility.group === group);
      if (group && places.length === 0) return answer(notFoundPage(visit), 404);
      return answer(page(`${visit.key} ${group ?? ""}`, () => listPage(places, visit)));
    });
}

function answer(body: Body | string, status = 200): Response {
  return new Response(body, { status, headers: { ...HEADERS } });
}
