export * from "@counterplay/forecasters";
export { squaredDistance } from "@counterplay/forecasters/vectors";
export {
  type ControllerCatalogue,
  type ControllerName,
  type ControllerOptions,
  controllerByName,
  controllerNames,
} from "./by-name.js";
export { closedLoop, type Loop, type LoopDay, type LoopOptions, type LoopResult, startLoop } from "./closed-loop.js";
export type { Environment, Scenario } from "./environment.js";
export * from "./large-scale/index.js";
export { crowdMet } from "./losses.js";
export { type CafeteriaOptions, cafeteria } from "./scenarios/cafeteria.js";
export { type CafeteriaDemand, cafeteriaFixedPoint, cafeteriaResponse } from "./scenarios/cafeteria-demand.js";
export { type DropInOptions, dropIn, type GymOptions, gym } from "./scenarios/gym.js";
export {
  type LinearOptions,
  linear,
  type StateSpaceOptions,
  type SteadyState,
  stateSpace,
  steadyState,
} from "./scenarios/state-space.js";
export * from "./small-scale/index.js";
