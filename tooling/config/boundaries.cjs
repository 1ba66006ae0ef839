// Imports point down this list, and never sideways.
const layers = [
  ["benchmarks", "sweep-queue"],
  ["experiments", "pay-design"],
  ["creator-studies", "forecast-studies", "assistant-service"],
  ["creator-markets", "assistant-core"],
  ["runner", "assistant-store", "assistant-facility"],
  ["topk-game", "content-game", "equilibria-lp", "no-regret-learners", "assistant-controllers", "datasets", "charts"],
  ["counts"],
  ["finite-game", "ranked-lists", "gumbel-choice", "forecasters", "documents", "tables"],
  ["rng", "statistics", "calendar"],
  ["checks"],
];

const nodeOnly = "^packages/([^/]+/src/node|assistant-core|assistant-service|assistant-store|benchmarks|sweep-queue)/";

module.exports = {
  forbidden: [
    ...layers.map((layer, depth) => ({
      name: "imports-point-down",
      severity: "error",
      from: { path: `^packages/(${layer.join("|")})/src/` },
      to: {
        path: `^(apps|packages/(${layers
          .slice(0, depth + 1)
          .flat()
          .join("|")}))/`,
        pathNot: "^packages/$1/",
      },
    })),
    {
      name: "every-package-has-a-layer",
      severity: "error",
      from: { path: "^packages/", pathNot: `^packages/(${layers.flat().join("|")})/` },
      to: {},
    },
    {
      name: "packages-meet-at-their-entries",
      severity: "error",
      from: { path: "^((?:packages|apps)/[^/]+)/src/" },
      to: { path: "^(packages|apps)/[^/]+/src/", pathNot: "^$1/" },
    },
    {
      name: "main-entries-run-in-browsers",
      severity: "error",
      from: { path: "^packages/[^/]+/src/", pathNot: nodeOnly },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "main-entries-avoid-node-entries",
      severity: "error",
      from: { path: "^packages/[^/]+/src/", pathNot: nodeOnly },
      to: { path: [nodeOnly, "^packages/[^/]+/dist/node\\."] },
    },
    {
      name: "dependencies-are-declared",
      severity: "error",
      from: { path: "/src/" },
      // Only Vite can resolve its own types and an asset's address.
      to: { dependencyTypes: ["npm-no-pkg", "unknown"], pathNot: ["^vite/client$", "[?]url$"] },
    },
    { name: "no-cycles", severity: "error", from: { path: "/src/" }, to: { circular: true } },
    {
      name: "no-cycles-of-folders",
      severity: "error",
      scope: "folder",
      from: { path: "/src/" },
      to: { circular: true },
    },
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules|/dist/" },
    exclude: { path: "^(packages|apps)/[^/]+/(test|assembly)/" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
