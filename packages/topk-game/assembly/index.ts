// Hot loops are written as do…while, because V8 moves unchanging work out of those and not out of for loops.
export * from "@counterplay/ranked-lists/assembly/choice/index";
export { evaluateBinary, setCommonWeight, tryBinaryCandidates } from "./binary/evaluate";
export { countHits, spellOutHits } from "./binary/hits";
export { buyHits, priceNextHits } from "./binary/prices";
export { addToFans, packRow } from "./binary/rows";
export { sumUserValues } from "./binary/sums";
export { enter, tryGradedCandidates } from "./graded/entrant";
export { evaluateGraded } from "./graded/evaluate";
export { faceLevels, faceRivals, levelWithPlayed } from "./graded/field";
export { tryAgainstLevels, tryAgainstRivals } from "./graded/open-entrant";
export { tryByRank } from "./graded/ranked-entrant";
export { setWide, stageRow, storeRow } from "./graded/rows";
export { setShape } from "./market";
export { stepDown } from "./relaxation";
export { addMachine } from "./tables/machines";
export { readAction, sumOutcomes } from "./tables/run";
