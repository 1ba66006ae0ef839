export { choose } from "./choose";
export { setGrid } from "./gaussian";
export { payLists } from "./pay";
export { findHitWorths } from "./ranked";
export { setRules } from "./rules";
export { setListShape } from "./tile";
