export * from "./calendar.js";
export * from "./errors.js";
export * from "./limits.js";
export * from "./opening-hours.js";
export * from "./records.js";
export * from "./schemas.js";
export * from "./times.js";
export * from "./timetable.js";
export type * from "./types.js";
