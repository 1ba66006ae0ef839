export { buildGame } from "./build.js";
export {
  type ContentGameDescription,
  type CreatorGameDescription,
  type FiniteGameDescription,
  finiteGame,
  type GameDescription,
  type RuleOverrides,
  relevanceRows,
} from "./description.js";
export { type ExportedGame, exportGame } from "./export.js";
export { withRules } from "./overrides.js";
export { type ParseGameOptions, parseGame } from "./parse.js";
export { isPolicyPath, parsePolicy, policyFileText } from "./policy-file.js";
export { gameFileText } from "./write.js";
