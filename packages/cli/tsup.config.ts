import { serverBundle } from "../server-kit/build/bundle.js";
import { SERVERS } from "./src/servers.js";

// The servers ship inside, so that this package installs alone and always runs the servers of its own version.
const servers = SERVERS.map((name) => [`../../servers/${name}/dist`, `servers/${name}`]);

export default serverBundle({ entries: ["cli"], copy: { ...Object.fromEntries(servers), "../ui/dist": "ui" } });
