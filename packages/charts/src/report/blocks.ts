import { type Content, html, type Markup } from "../markup.js";

export interface TextTable {
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

const FIGURE = /^(n\/a|[-−–+.,%\d]*)$/;
const LONG_TEXT = 20;

export function section(heading: string, lead: string | null, content: Content): Markup {
  return html`<section><h2>${heading}</h2>${lead && html`<p class="lead">${lead}</p>`}\n${content}</section>\n`;
}

/** Columns of figures align right, and a table too wide for the screen scrolls by itself. */
export function table({ header, rows }: TextTable): Markup {
  const kinds = header.map((_, column) => {
    if (rows.every((row) => FIGURE.test(row[column]))) return "number";
    return rows.some((row) => row[column].length > LONG_TEXT) ? "long" : "text";
  });
  const head = header.map((name, column) => html`<th scope="col" class="${kinds[column]}">${name}</th>`);
  const body = rows.map(
    (row) => html`<tr>${row.map((cell, column) => html`<td class="${kinds[column]}">${cell}</td>`)}</tr>\n`,
  );
  return html`<div class="scroll"><table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`;
}

export function figure(caption: string, content: Markup): Markup {
  return html`<figure><figcaption>${caption}</figcaption>${content}</figure>\n`;
}

/** Figures side by side, as many as fit. */
export function grid(figures: Content): Markup {
  return html`<div class="grid">${figures}</div>`;
}

export function definitions(entries: readonly (readonly [term: string, meaning: string])[]): Markup {
  return html`<dl>${entries.map(([term, meaning]) => html`<dt>${term}</dt><dd>${meaning}</dd>\n`)}</dl>`;
}

export function list(sentences: readonly string[], kind: "ul" | "ol" = "ul"): Markup {
  const items = sentences.map((sentence) => html`<li>${sentence}</li>\n`);
  return kind === "ol" ? html`<ol>${items}</ol>` : html`<ul>${items}</ul>`;
}

export interface Card {
  readonly heading: string;
  readonly headline?: string;
  readonly sentences: readonly string[];
}

/** A report's answer, in boxes side by side. Those with nothing to say are left out. */
export function cards(all: readonly Card[]): Markup {
  const boxes = all
    .filter(({ sentences }) => sentences.length > 0)
    .map(({ heading, headline, sentences }) => {
      const text = sentences.map((sentence) => html`<p>${sentence}</p>`);
      return html`<section><h2>${heading}</h2>${headline && html`<p class="headline">${headline}</p>`}${text}</section>\n`;
    });
  return html`<div class="cards">${boxes}</div>\n`;
}
