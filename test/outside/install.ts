import { installAside } from "../../scripts/workspace.js";

export default () => installAside("test/outside");
