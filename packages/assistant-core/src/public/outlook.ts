import { type ForecastSlot, LIMITS } from "@counterplay/assistant-facility";
import { dateOf } from "@counterplay/calendar";
import { checkInteger } from "@counterplay/checks";
import type { LiveFacility } from "../forecasting/live-facility.js";
import { shownOn, slotsOf } from "../forecasting/publishing.js";
import { passEmptyDay, proposalOf } from "../forecasting/trained.js";
import type { Standing } from "../forecasting/trainer.js";
import { fullHouse, timedSlots } from "./timed-slots.js";
import type { Outlook } from "./views.js";

/** Today and the days after it. A day that is published shows that, and the others what has been learned so far. */
export function outlookOf(live: LiveFacility, length: number): Outlook {
  checkInteger("days", length, { min: 1, max: LIMITS.outlookDays });
  const { timetable, forecasts, inputs } = live.history;
  const today = live.today();
  const standings = Array.from({ length: LIMITS.outlookDays }, (_, ahead) => live.standing(today + ahead));
  const key = [today, timetable, forecasts.additions, inputs.changes, live.pastChanges, ...standings];
  const { full, days } = live.memo.get("outlook", key, () => {
    const proposals = new Map(
      [...new Set(standings)].map((each) => [each, each && live.attempt(() => daysAhead(live, each))]),
    );
    const slots = standings.map((each, at) => shownOn(live, today + at)?.slots ?? proposals.get(each)?.[at] ?? []);
    const measure = fullHouse(live, slots.flat());
    return {
      full: measure,
      days: slots.map((own, at) => ({
        date: dateOf(today + at),
        open: timetable.hours(today + at) !== null,
        ...timetable.calendar.occasion(today + at),
        slots: timedSlots(timetable.openSlots(today + at), own, measure),
      })),
    };
  });
  return { full, days: days.slice(0, length) };
}

function daysAhead(live: LiveFacility, standing: Standing): ForecastSlot[][] {
  const { history } = live;
  const copy = live.trainer(standing.name).copyOf(standing);
  return Array.from({ length: LIMITS.outlookDays }, (_, ahead) => {
    const day = standing.day + ahead;
    const proposal = history.timetable.hours(day) && proposalOf(copy, history, day);
    passEmptyDay(copy, history, day);
    return proposal ? slotsOf(history.timetable, day, proposal, standing.name) : [];
  });
}
