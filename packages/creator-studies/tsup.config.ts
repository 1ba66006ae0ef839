import { library, withZod } from "@counterplay/config/tsup";

export default library(
  {
    index: "src/index.ts",
    games: "src/games.ts",
    parameters: "src/parameters.ts",
    parts: "src/parts.ts",
    node: "src/node/index.ts",
    tasks: "src/tasks.ts",
  },
  withZod,
);
