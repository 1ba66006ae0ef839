export { checkShape, describeValue, type Shape } from "./check-shape.js";
export { checkDecoded, parseDocument } from "./parse-document.js";
