export {
  type Assistant,
  type AssistantOptions,
  ConflictError,
  type Facility,
  LIMITS,
  NotFoundError,
  openAssistant,
  type PublishedForecast,
  type Reading,
  type Trial,
} from "./core/index.js";
export { type Service, type ServiceOptions, startService } from "./http/service.js";
export { accuracy, exportCsv, importCsv, sensorHealth, trialResult } from "./insight/index.js";
export { backupDatabase, type DatabaseCopy, restoreDatabase } from "./store/backup.js";
