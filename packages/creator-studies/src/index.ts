export * from "./audit/index.js";
export * from "./games.js";
