export { audit } from "./audit.js";
export { auditFindings } from "./findings/index.js";
export { type AuditJson, auditJson } from "./json.js";
export { auditFacts } from "./report/facts.js";
export { auditReport } from "./report/index.js";
export { segmentRows } from "./report/segments.js";
export { auditRows } from "./rows.js";
export { checkAuditOptions } from "./settings.js";
export { type DrawnMarket, learnMarkets } from "./tastes.js";
export type {
  Advice,
  Audit,
  AuditOptions,
  AuditProgress,
  AuditResult,
  AuditSettings,
  AuditSource,
  ContentResult,
  ContentScore,
  Incomes,
  Move,
  Obstacle,
  SettledResult,
  SettledScore,
  Share,
  TrialScore,
  UserGroup,
  Variation,
} from "./types.js";
