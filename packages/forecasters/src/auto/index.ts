import type { ControllerFactory } from "../controller.js";
import { copied } from "../copy.js";
import { CrowdController, type CrowdState } from "./crowd-controller.js";
import { signedController } from "./signed-controller.js";

/** The controller with nothing to set. It learns weekdays, drift, the calendar, inputs and how visitors react. */
export function auto(): ControllerFactory {
  return (series, saved) => {
    const state = saved ? copied({ ...(saved as CrowdState) }, true) : undefined;
    return series.floor === undefined
      ? signedController(series, state)
      : new CrowdController(series, series.floor, state);
  };
}
