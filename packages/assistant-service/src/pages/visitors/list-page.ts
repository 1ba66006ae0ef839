import { type Content, html } from "@counterplay/charts";
import { group } from "d3-array";
import type { Glance } from "./glance.js";
import { briefStatusView } from "./status.js";
import { type Visit, visitorDocument } from "./visit.js";

/** Places with how busy they are, by group. A group's heading leads to that group alone, as for a wall display. */
export function listPage(glances: readonly Glance[], visit: Visit): string {
  const { words, link } = visit;
  const byName = (a: string, b: string): number => words.compare(a, b);
  const groups = [...group(glances, ({ facility }) => facility.group ?? "")].sort(
    ([a], [b]) => Number(a === "") - Number(b === "") || byName(a, b),
  );
  const sections = groups.map(([name, places]) => {
    const cards = places
      .toSorted((a, b) => byName(a.facility.name, b.facility.name))
      .map(
        (glance) =>
          html`<li><a href="${link(`/f/${glance.facility.id}`)}"><b>${glance.facility.name}</b>${briefStatusView(glance, words)}</a></li>`,
      );
    const heading = name
      ? html`<a href="${link("/", { group: name })}">${name}</a>`
      : groups.length > 1 && words.say("otherPlaces");
    return html`<section>${heading && html`<h2>${heading}</h2>`}<ul class="cards">${cards}</ul></section>`;
  });
  return placesDocument(
    words.say("listTitle"),
    sections.length > 0 ? html`<div class="groups">${sections}</div>` : html`<p>${words.say("noPlaces")}</p>`,
    visit,
  );
}

export function notFoundPage(visit: Visit): string {
  return placesDocument(visit.words.say("noSuchPlace"), undefined, visit);
}

function placesDocument(title: string, content: Content, visit: Visit): string {
  const { words, link } = visit;
  const footer = html`<footer><a href="${link("/")}">${words.say("allPlaces")}</a> · <a href="/operator">${words.say("operatorsPage")}</a></footer>`;
  return visitorDocument(title, html`<main class="places"><h1>${title}</h1>${content}${footer}</main>`, visit);
}
