export { type Audiences, audiencesOf } from "./audiences.js";
export { type SimulateOptions, type Simulation, simulate } from "./simulate.js";
export { type Evaluation, evaluateTask, optimumTask, type PlaySettings } from "./tasks.js";
export { type PlayFrame, watchPlay } from "./watch.js";
