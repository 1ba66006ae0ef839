import { checkKeys } from "./index.js";

const B = ["a"];
export const x = checkKeys("", o, [...B, "b"]).b;
checkKeys("", u, ["a", "c"]);
checkKeys("", {}, []);
checkKeys("", o, ["a"]);
checkKeys("", o, ["a", "b", "z"]);
checkKeys("", o, []);
checkKeys("", u, ["a"]);
