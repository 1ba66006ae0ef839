export { buildGame, type CreatorGameDescription, type GameDescription, type RuleOverrides } from "./description.js";
export { type ExportedGame, exportGame } from "./export.js";
export { withRules } from "./overrides.js";
export { type ParseGameOptions, parseGame } from "./parse.js";
export { gameFile } from "./schema.js";
export { gameFileText } from "./write.js";
