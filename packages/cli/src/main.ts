import { createRequire } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { describeInstall } from "./install.js";
import { SERVERS } from "./servers.js";

const install = describeInstall(dirname(dirname(fileURLToPath(import.meta.url))));
const server = SERVERS.find((name) => name === process.argv[2]?.toLowerCase());

if (server) {
  const binary = install.serverFile(server, "cli.js");
  process.argv.splice(1, 2, binary);
  createRequire(import.meta.url)(binary);
} else {
  void Promise.all([import("@plumbline/server-kit/node"), import("./program.js")]).then(
    ([{ runAsProcess }, { runCommand }]) => runAsProcess({ run: (io) => runCommand(io, install) }),
  );
}
