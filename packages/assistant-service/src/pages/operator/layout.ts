import type { Facility } from "@counterplay/assistant-core";
import { type Content, html, type Markup } from "@counterplay/charts";
import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { htmlDocument } from "../document.js";
import { operatorStyle } from "./style.js";

const TABS = {
  "": "Overview",
  "/days": "Days",
  "/readings": "Readings",
  "/history": "History",
  "/sensors": "Sensors",
  "/trials": "Trials",
  "/settings": "Settings",
};

type Tab = keyof typeof TABS;

export interface Page {
  readonly title: string;
  readonly top: Markup;
  readonly content: Content;
}

export function facilityPath(id: string, tab: Tab = ""): string {
  return `/operator/f/${id}${tab}`;
}

export function barePage(title: string, body: Content): string {
  return htmlDocument(`${title} · Counterplay`, operatorStyle.element, body);
}

/** Answers with a page for the signed-in operator. */
export function show(context: Context, { title, top, content }: Page, status: ContentfulStatusCode = 200): Response {
  const session = context.get("session");
  const notice = session.notice && html`<div class="notice" role="status">${session.notice}</div>`;
  session.notice = undefined;
  const body = html`<header class="bar"><a href="/operator">Counterplay</a>
<form method="post" action="/operator/sign-out"><button class="plain">Sign out</button></form></header>
<main>${top}${notice}${content}</main>`;
  return context.html(barePage(title, body), status);
}

export function plainPage(title: string, content: Content): Page {
  return { title, top: html`<h1>${title}</h1>`, content };
}

export function tabPage({ id, name, hidden }: Facility, current: Tab, content: Content): Page {
  const tabs = (Object.keys(TABS) as Tab[]).map(
    (tab) => html`<a href="${facilityPath(id, tab)}"${tab === current && html` aria-current="page"`}>${TABS[tab]}</a>`,
  );
  const visitors = hidden ? html`<span>Hidden from visitors</span>` : html`<a href="/f/${id}">Visitors’ page</a>`;
  const top = html`<h1>${name}</h1><nav aria-label="Facility">${tabs}${visitors}</nav>`;
  return { title: `${TABS[current]} · ${name}`, top, content };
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
