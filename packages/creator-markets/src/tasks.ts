export { fitTask } from "./trial/model.js";
