import { library } from "@counterplay/config/tsup";

// The tools are not published, so their types are copied in. tsup finds them by `types`, not by `exports`.
export default library(undefined, { dts: { resolve: ["@counterplay/kernel-tools"] } });
