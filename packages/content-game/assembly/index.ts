export * from "@counterplay/ranked-lists/assembly/index";
export { findCosines, findSlope, offerCosines } from "./tastes";
