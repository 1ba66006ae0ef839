export type { Assistant, AssistantOptions } from "./assistant.js";
export { ConflictError, NotFoundError } from "./errors.js";
export { LIMITS } from "./limits.js";
export { openAssistant } from "./open-assistant.js";
export {
  dateSchema,
  facilityIdSchema,
  facilitySchema,
  overrideSchema,
  parseWith,
  readingsSchema,
  sensorSchema,
  trialSchema,
  WEEKDAYS,
  zoneSchema,
} from "./schemas.js";
export type * from "./types.js";
