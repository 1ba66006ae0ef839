export { addDays, dateOf, dayFromParts, dayOf, daysBetween, isDate, WEEKDAYS, weekdayOf } from "./dates.js";
export { type Aggregate, SlotTally, slotAt } from "./slots.js";
export { clockOf, DAY, DAY_MINUTES, dayAt, HOUR, MINUTE, minutesOf, timeOfDay } from "./times.js";
export { WallClock, type Zone } from "./wall-clock.js";
