export * from "@counterplay/assistant-core";
export { type Service, type ServiceOptions, startService } from "./service.js";
