import { type Content, html, type Markup } from "@counterplay/charts";
import { meter } from "./curve.js";
import type { Crowd, Glance } from "./glance.js";
import { isTomorrow, openingText } from "./opening.js";
import type { Wording } from "./wording.js";

const VERSUS_USUAL = { busier: "busierThanUsual", usual: "asUsual", quieter: "quieterThanUsual" } as const;

/** The answer to "should I go now, and if not, when?". */
export function statusView(glance: Glance, words: Wording): Markup {
  const { crowd, opening, now } = glance;
  if (!crowd) {
    const next = opening.state !== "openNow" && html`<p>${openingText(opening, now, words)}</p>`;
    return html`<div class="status"><h2>${words.say(opening.state)}</h2>${next}</div>`;
  }
  const advice = adviceText(glance, words);
  return html`<div class="status open ${crowd.level}"><p class="lead">${sourceView(crowd, words)}</p>
<h2>${crowd.level && meter(crowd.level)}${words.say(crowd.level ?? "openNow")}</h2><p>${crowdText(glance, crowd, words)}</p>
${advice && html`<p class="advice">${advice}</p>`}</div>`;
}

/** The same in brief, for a list of places. */
export function briefStatusView(glance: Glance, words: Wording): Markup {
  const { crowd, opening, now } = glance;
  if (!crowd)
    return html`<strong>${words.say(opening.state)}</strong><small>${openingText(opening, now, words)}</small>`;
  const detail = crowd.live ? crowdText(glance, crowd, words) : undefined;
  return html`<strong class="${crowd.level}">${crowd.level && meter(crowd.level)}${words.say(crowd.level ?? "openNow")}</strong>
<small>${sourceView(crowd, words)}</small><small>${detail}</small><small>${adviceText(glance, words)}</small>`;
}

function sourceView({ live }: Crowd, words: Wording): Content {
  if (!live) return words.say("expectedNow");
  const age = live.age < 1 ? words.say("countedJustNow") : words.say("counted", { ago: words.ago(live.age) });
  return html`<b class="live">${words.say("live")}</b> · ${age}`;
}

function crowdText({ facility }: Glance, { live, slot }: Crowd, words: Wording): string | undefined {
  const people = (count: number): string => {
    const text = words.say("people", { count });
    return facility.aggregate === "sum" ? words.say("arrivals", { people: text, minutes: facility.slotMinutes }) : text;
  };
  if (live) {
    const parts = [
      live.count !== null && people(live.count),
      live.versusUsual && words.say(VERSUS_USUAL[live.versusUsual]),
    ];
    return parts.filter(Boolean).join(" · ");
  }
  if (!slot || facility.hideCount) return undefined;
  const [low, high] = [slot.low, slot.high].map(Math.round);
  return words.say(low === high ? "about" : "aboutWithRange", { people: people(slot.forecast), low, high });
}

function adviceText({ now, periods, laterQuiet }: Glance, words: Wording): string | undefined {
  if (periods.length === 0) return undefined;
  const quiet = periods.find(({ level }) => level === "quiet");
  if (quiet === periods[0]) {
    const lasts = periods.every(({ level }) => level === "quiet");
    return lasts ? words.say("staysQuiet") : words.say("quietUntil", { time: words.time(quiet.to) });
  }
  if (quiet) return words.say("quietAt", { time: words.time(quiet.from) });
  if (!laterQuiet) return words.say("noQuietTime");
  const slots = { day: words.day(laterQuiet.date), time: words.time(laterQuiet.minute) };
  return words.say(isTomorrow(laterQuiet, now) ? "quietTomorrow" : "quietOn", slots);
}
