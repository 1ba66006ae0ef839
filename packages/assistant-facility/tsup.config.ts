import { library } from "@counterplay/config/tsup";

export default library();
