import { formatInterval, formatPercent, html, type Markup } from "@counterplay/charts";
import type { Conclusions } from "../findings/index.js";
import { headlineLoss } from "../findings/loss.js";
import { payName } from "../format.js";
import type { Audit } from "../types.js";

/** The first screen: what is lost, what to do, and who gains and pays. */
export function answer(audit: Audit, { loss, advice, users, creators }: Conclusions): Markup {
  const lost = headlineLoss(audit);
  const cards = [
    card("What users lose", lost ? formatInterval(lost, formatPercent) : "Nothing to measure", loss),
    card("What to do", adviceInBrief(audit), advice),
    users.length > 0 && card("Which users lose", null, users),
    creators.length > 0 && card("What creators earn", null, creators),
  ];
  return html`<div class="cards">${cards}</div>\n`;
}

function adviceInBrief({ advice, settings }: Audit): string {
  if (!advice) return "No change is advised";
  const pay = payName(advice.incentive);
  return advice.incentive === settings.incentives[0]
    ? `Keep ${pay}`
    : `Use ${pay}: +${formatPercent(advice.gain.mean)}`;
}

function card(heading: string, headline: string | null, sentences: readonly string[]): Markup {
  const text = sentences.map((sentence) => html`<p>${sentence}</p>`);
  return html`<section><h2>${heading}</h2>${headline && html`<p class="headline">${headline}</p>`}${text}</section>\n`;
}
