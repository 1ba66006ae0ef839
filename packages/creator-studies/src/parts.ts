// The audit's pieces that another study of a platform can build on. It changes more freely than the main entry.
export { NEGLIGIBLE } from "./audit/compare.js";
export { describeData } from "./audit/describe-data.js";
export { formatSmallShare, payName } from "./audit/format.js";
export { hasTasteSpace, MOST_CONTENT_CREATORS } from "./audit/new-content.js";
export { auditSettings } from "./audit/settings.js";
export { itemName } from "./audit/shares.js";
