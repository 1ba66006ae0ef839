import { checkInteger, checkKeys, InputError } from "@counterplay/checks";
import type { Learner, LearnerFactory, LearnerSetting } from "./learner.js";

/** As `checkKeys`, for a learner's maker. One that was passed as a factory gets a setting in place of options. */
export const checkOptions: typeof checkKeys = (learner, options, keys) => {
  if (options instanceof Object && "rng" in options) {
    throw new InputError("Call the learner's maker to get a factory. Pass exp3(), for example, not exp3.");
  }
  return checkKeys(`The learner ${learner}`, options, keys);
};

/** A factory that checks its setting before it makes a learner. */
export function checkedFactory<Made extends Learner>(make: LearnerFactory<Made>): LearnerFactory<Made> {
  return (setting: LearnerSetting) => {
    checkInteger("actions", setting.actions, { min: 1 });
    return make(setting);
  };
}
