import { type Assistant, type Facility, NotFoundError } from "@counterplay/assistant-core";
import { Hono } from "hono";
import { dayPage, todayPage, weekPage } from "./facility-page.js";
import { listPage, notFoundPage } from "./list-page.js";
import { type Languages, languagesWith } from "./messages.js";
import { type Body, PageCache } from "./page-cache.js";
import { visitorStyle } from "./style.js";
import { type Visit, visitReader } from "./visit.js";
import { weekOf } from "./week.js";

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

  function pageOf(facility: Facility, view: string | undefined, visit: Visit): Body | undefined {
    if (view === undefined) {
      const glance = cache.glance(facility);
      return cache.page(glance, visit.key, () => todayPage(assistant, glance, visit));
    }
    const week = weekOf(assistant, facility);
    if (view === "week") return cache.page(week, visit.key, () => weekPage(assistant, week, visit));
    const day = view === "tomorrow" ? week.days[1] : week.days.slice(1).find(({ date }) => date === view);
    return day && cache.page(day, visit.key, () => dayPage(assistant, week, day, visit));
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
        const body = pageOf(assistant.publicFacility(id), view, visit);
        // A link to a day outlives that day.
        return body ? answer(body) : context.redirect(visit.link(`/f/${id}`));
      } catch (error) {
        if (!(error instanceof NotFoundError)) throw error;
        return answer(notFoundPage(visit), 404);
      }
    })
    .get("/", async (context) => {
      const visit = visitOf(context.req);
      const group = context.req.query("group");
      const glances = await cache.list();
      if (glances.length === 0 && assistant.facilities().length === 0) return context.redirect("/operator");
      const places = glances.filter(({ facility }) => !group || facility.group === group);
      if (group && places.length === 0) return answer(notFoundPage(visit), 404);
      return answer(cache.page(glances, `${visit.key} ${group ?? ""}`, () => listPage(places, visit)));
    });
}

function answer(body: Body | string, status = 200): Response {
  return new Response(body, { status, headers: { ...HEADERS } });
}
