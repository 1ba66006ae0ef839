export { readGame } from "./read-game.js";
