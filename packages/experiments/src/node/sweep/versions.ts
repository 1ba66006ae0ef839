import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/**
 * The version of a package and of each Counterplay package under it, as in `1.2.0+0a1b2c3d4e5f`. The end is a hash
 * of the built code, so that a changed checkout is never taken for the same version.
 */
export function packageVersions(top = "@counterplay/experiments", module = import.meta.url): Record<string, string> {
  const versions = new Map<string, string>();
  function visit(name: string, from: string): void {
    if (versions.has(name) || !name.startsWith("@counterplay/")) return;
    const entry = createRequire(from).resolve(name);
    const built = dirname(entry);
    const { version, dependencies = {} } = JSON.parse(readFileSync(join(built, "../package.json"), "utf8"));
    const hash = createHash("sha256");
    const scripts = readdirSync(built).filter((file) => file.endsWith(".js"));
    for (const file of scripts.sort()) hash.update(readFileSync(join(built, file)));
    versions.set(name, `${version}+${hash.digest("hex").slice(0, 12)}`);
    for (const dependency of Object.keys(dependencies)) visit(dependency, entry);
  }
  visit(top, module);
  return Object.fromEntries([...versions].sort());
}
