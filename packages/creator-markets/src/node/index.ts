export { readGame, readIncentive } from "./read-game.js";
