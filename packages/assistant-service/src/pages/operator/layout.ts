import type { Facility } from "@counterplay/assistant-core";
import { type Content, html, type Markup } from "@counterplay/charts";
import { htmlDocument } from "../document.js";
import { operatorStyle } from "./style.js";

const TABS = { "": "Overview", "/days": "Days", "/history": "History", "/trials": "Trials", "/settings": "Settings" };

export function facilityPath(id: string, tab: keyof typeof TABS = ""): string {
  return `/operator/f/${id}${tab}`;
}

export function barePage(title: string, body: Content): string {
  return htmlDocument(`${title} · Counterplay`, operatorStyle.element, body);
}

export function signedInPage(title: string, content: Content): string {
  return barePage(
    title,
    html`<header class="bar"><a href="/operator">Counterplay</a>
<form method="post" action="/operator/sign-out"><button class="plain">Sign out</button></form></header>
<main>${content}</main>`,
  );
}

export function tabPage({ id, name }: Facility, current: keyof typeof TABS, content: Content): string {
  const tabs = (Object.keys(TABS) as (keyof typeof TABS)[]).map(
    (tab) => html`<a href="${facilityPath(id, tab)}"${tab === current && html` aria-current="page"`}>${TABS[tab]}</a>`,
  );
  return signedInPage(
    `${TABS[current]} · ${name}`,
    html`<h1>${name}</h1><nav aria-label="Facility">${tabs}<a href="/f/${id}">Visitors’ page</a></nav>${content}`,
  );
}

export function section(title: string, ...content: Content[]): Markup {
  return html`<section><h2>${title}</h2>${content}</section>`;
}

export function table(label: string, headings: readonly string[], rows: readonly (readonly Content[])[]): Markup {
  return html`<div class="scroll" tabindex="0" role="group" aria-label="${label}"><table>
<thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody></table></div>`;
}

/** Large figures, each with its name and a remark. */
export function figures(entries: readonly (readonly [name: string, value: Content, remark?: string])[]): Markup {
  const items = entries.map(
    ([name, value, remark]) =>
      html`<div><dt>${name}</dt><dd>${value}${remark && html`<small>${remark}</small>`}</dd></div>`,
  );
  return html`<dl>${items}</dl>`;
}
