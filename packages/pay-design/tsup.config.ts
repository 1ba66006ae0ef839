import { library } from "@counterplay/config/tsup";

export default library({ index: "src/index.ts", tasks: "src/tasks.ts" });
