export { design } from "./design.js";
export { designFacts, designFindings, designRows } from "./findings.js";
export { designFormula, designPolicyFile } from "./formula.js";
export { designReport } from "./report.js";
export { checkDesignOptions } from "./settings.js";
export type * from "./types.js";
