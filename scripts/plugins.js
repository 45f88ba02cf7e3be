// A client copies a plugin's folder away when it installs it, so the build tells each plugin where this checkout is.
import fs from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { checkout } from "./manifests.js";

const cli = join(checkout, "packages", "cli", "dist", "cli.js");

function writeBuilt(plugin, name, text) {
  const folder = join(checkout, "plugins", plugin, "dist");
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(join(folder, name), `${text}\n`);
}

export function linkPlugins() {
  for (const plugin of ["plumbline", "gemini"]) {
    writeBuilt(plugin, "plumbline.mjs", `import ${JSON.stringify(pathToFileURL(cli).href)};`);
  }
  // Codex fills in no variable in a server's arguments, and a relative path would start it outside the project.
  const { mcpServers } = JSON.parse(fs.readFileSync(join(checkout, "plugins", "plumbline", ".mcp.json"), "utf8"));
  for (const { args } of Object.values(mcpServers)) args[0] = cli;
  writeBuilt("plumbline", "codex-servers.json", JSON.stringify({ mcpServers }, null, 2));
}
