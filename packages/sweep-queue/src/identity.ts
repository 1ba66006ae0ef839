import { hostname } from "node:os";
import { packageVersions } from "@counterplay/experiments/node";
import { pluginHash } from "@counterplay/runner/node";

/** Who a sweep or worker is, and the code that it runs. */
export interface Identity {
  readonly name: string;
  readonly versions: Readonly<Record<string, string>>;
  readonly plugins: string | null;
}

export function ownIdentity(): Identity {
  return {
    name: `${process.pid} on ${hostname()}`,
    versions: packageVersions("@counterplay/sweep-queue", import.meta.url),
    plugins: pluginHash(),
  };
}

/** Why the worker must not run the sweep's jobs, with the remedy. Undefined if it may. */
export function mismatch(sweep: Identity, worker: Identity): string | undefined {
  const names = Object.keys({ ...sweep.versions, ...worker.versions });
  const other = names.find((name) => sweep.versions[name] !== worker.versions[name]);
  if (other) {
    const [wanted, found] = [sweep, worker].map(({ versions }) => versions[other] ?? "none");
    return `the sweep has version ${wanted} of ${other} and the worker has ${found}. Run the same build on both.`;
  }
  if (sweep.plugins === worker.plugins) return undefined;
  const difference = !worker.plugins
    ? "the sweep has plug-ins and the worker has none"
    : !sweep.plugins
      ? "the worker has plug-ins and the sweep has none"
      : "their plug-ins differ";
  return `${difference}. Give both the same plug-in files.`;
}
