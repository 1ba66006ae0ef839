import { library } from "@counterplay/config/tsup";

export default library(undefined, { dts: { resolve: ["@counterplay/kernel-tools"] } });
