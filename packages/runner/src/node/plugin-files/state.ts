/** The plug-ins that this thread has loaded. It is also what another thread needs in order to load the same. */
export interface LoadedPlugins {
  /** The module from which their imports of our packages are resolved. */
  host: string;
  /** Each file as it was named, by its absolute path. */
  readonly files: Map<string, string>;
  /** The hash of each of them, and of each local file that they import, by absolute path. */
  readonly hashes: Map<string, string>;
  /** The JavaScript for each source file, so that no other thread has to load the compiler. */
  readonly compiled: Map<string, string>;
}

export const loadedPlugins: LoadedPlugins = {
  host: import.meta.url,
  files: new Map(),
  hashes: new Map(),
  compiled: new Map(),
};
