import { createHash } from "node:crypto";
import { readFileSync, realpathSync, statSync } from "node:fs";
import { sep } from "node:path";
import { InputError } from "@counterplay/checks";
import type { Catalogue } from "../../catalogue.js";
import { type BuiltInNames, registerPlugin } from "../../register.js";
import { moduleFiles, runModule } from "./run-module.js";
import { type LoadedPlugins, loadedPlugins } from "./state.js";

const CODE_FILE = /\.[cm]?[jt]s$/;

/** Runs one plug-in and registers what it supplies. `file` is its name in messages. A repeat does nothing. */
export function loadFile(file: string, builtIn?: BuiltInNames, path = locate(file)): void {
  if (loadedPlugins.files.has(path)) return;
  const before = new Set(moduleFiles());
  const exported = runModule(path, file) as Catalogue & { default?: Catalogue };
  registerPlugin({ ...exported?.default, ...exported }, file, builtIn);
  const imported = moduleFiles().filter((one) => !before.has(one) && !one.split(sep).includes("node_modules"));
  for (const source of [path, ...imported]) {
    loadedPlugins.hashes.set(source, createHash("sha256").update(readFileSync(source)).digest("hex"));
  }
  loadedPlugins.files.set(path, file);
}

/** Loads what another thread has loaded. */
export function loadLike({ host, files, hashes, compiled }: LoadedPlugins): void {
  loadedPlugins.host = host;
  for (const [source, code] of compiled) loadedPlugins.compiled.set(source, code);
  for (const [path, file] of files) loadFile(file, {}, path);
  for (const [file, hash] of loadedPlugins.hashes) {
    if (hash !== (hashes.get(file) ?? hash)) throw new InputError("changed during the run. Start again.", { file });
  }
}

function locate(file: string): string {
  if (!CODE_FILE.test(file)) throw new InputError("a plug-in must be a .ts or .js file. Give its path.", { file });
  if (statSync(file, { throwIfNoEntry: false })?.isFile()) return realpathSync(file);
  throw new InputError("there is no such plug-in file. Check the path.", { file });
}
