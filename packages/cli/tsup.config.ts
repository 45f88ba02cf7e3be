import { build, type Options } from "tsup";
import { serverBundle } from "../server-kit/build/bundle.js";
import { quickHookBundle } from "./build/quick-hook.js";
import { SERVERS } from "./src/servers.js";

// The servers ship inside, so that this package installs alone and always runs the servers of its own version.
const servers = SERVERS.map((name) => [`../../servers/${name}/dist`, `servers/${name}`]);
const main = serverBundle({ entries: ["cli"], copy: { ...Object.fromEntries(servers), "../ui/dist": "ui" } });

export default {
  ...main,
  async onSuccess() {
    if (typeof main.onSuccess === "function") await main.onSuccess();
    await build(quickHookBundle);
  },
} satisfies Options;
