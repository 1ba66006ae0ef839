import { library } from "@counterplay/config/tsup";

export default library({ index: "src/index.ts", vectors: "src/vectors.ts" });
