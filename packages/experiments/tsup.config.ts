import { library, withZod } from "@counterplay/config/tsup";

export default library({ index: "src/index.ts", node: "src/node/index.ts", tasks: "src/sweep/tasks.ts" }, withZod);
