import { createRequire } from "node:module";
import { InputError } from "@counterplay/checks";
import { createJiti, type JitiOptions } from "jiti";
import { messageOf } from "../../guards.js";
import { loadedPlugins } from "./state.js";

const OUR_SCOPE = "@counterplay/";
const ourFiles = new Set<string>();

// A cache on disk could lie in a folder that others can write to.
const compiler = createJiti(import.meta.url, { fsCache: false });

/** A plug-in gets our own copies of our packages, so its folder needs no node_modules. */
const virtualModules = new Proxy({} as Record<string, unknown>, {
  has: (_, name) => String(name).startsWith(OUR_SCOPE),
  get(_, name) {
    const require = createRequire(loadedPlugins.host);
    const path = require.resolve(String(name));
    ourFiles.add(path);
    return require(path);
  },
});

const transform: JitiOptions["transform"] = (options) => {
  const key = `${options.filename}\n${options.source}`;
  const code = loadedPlugins.compiled.get(key) ?? compiler.transform(options);
  loadedPlugins.compiled.set(key, code);
  return { code };
};

const jiti = createJiti(import.meta.url, { fsCache: false, tryNative: false, transform, virtualModules });

/** Runs a file and gives its exports. It runs synchronously, since only then does every import pass through jiti. */
export function runModule(path: string, file: string): unknown {
  try {
    return jiti(path);
  } catch (error) {
    const cause = messageOf(error).split("\nRequire stack")[0].replace(/\s+/g, " ").trim();
    throw new InputError(`the plug-in could not be loaded: ${cause}`, { file });
  }
}

/** Every file that has been run so far, apart from our own. */
export function moduleFiles(): string[] {
  return Object.keys(jiti.cache).filter((path) => !ourFiles.has(path));
}
