export { loadPluginFiles, type PluginHost, pluginHash } from "./plugins.js";
export { createPool, openWorkers, type Pool, type PoolOptions } from "./pool.js";
