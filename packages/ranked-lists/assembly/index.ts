// Hot loops are written as do…while, because V8 moves unchanging work out of those and not out of for loops.
export * from "./choice/index";
export { payEveryone } from "./live/evaluate";
export { payByFormula } from "./live/formula";
export { findReached, payByLists } from "./live/reached";
export { placeOffer, setMarket } from "./live/standings";
