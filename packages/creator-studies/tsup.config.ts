import { library } from "@counterplay/config/tsup";

export default library({ index: "src/index.ts", games: "src/games.ts", parts: "src/parts.ts", tasks: "src/tasks.ts" });
