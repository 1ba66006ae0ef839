export { predictTiles } from "./predict";
export { refitRows } from "./refit";
export { nextAbove } from "./search";
export { solveRows, sumSquares } from "./solve";
