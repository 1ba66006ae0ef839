import { library, withZod } from "@counterplay/config/tsup";

export default library(
  { index: "src/index.ts", parameters: "src/parameters.ts", node: "src/node/index.ts", tasks: "src/tasks.ts" },
  withZod,
);
