// Usage: npm start                         what each server offers, and a client config
//        npm start -- <server> <tool> ...  run one tool
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { checkout, SERVERS } from "./manifests.js";
import { build, install } from "./workspace.js";

const binary = (server) => join(checkout, "servers", server, "dist", "cli.js");
const [chosen, ...args] = process.argv.slice(2);

async function describe(server) {
  const { Client } = await import("@modelcontextprotocol/sdk/client/index.js");
  const { StdioClientTransport } = await import("@modelcontextprotocol/sdk/client/stdio.js");
  const client = new Client({ name: "plumbline-start", version: "1.0.0" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [binary(server), "--log-level", "warn"] }),
  );
  const { prompts, resources } = client.getServerCapabilities();
  const offers = {
    tools: (await client.listTools()).tools.map(({ name }) => name),
    prompts: prompts ? (await client.listPrompts()).prompts.map(({ name }) => name) : [],
    resources: resources ? (await client.listResources()).resources.map(({ uri }) => uri) : [],
    "resource templates": resources
      ? (await client.listResourceTemplates()).resourceTemplates.map((each) => each.uriTemplate)
      : [],
  };
  const { name, version } = client.getServerVersion();
  await client.close();
  const lines = Object.entries(offers).filter(([, names]) => names.length > 0);
  return [
    `${name} ${version}`,
    ...lines.map(([kind, names]) => `  ${kind} (${names.length}): ${names.join(", ")}`),
  ].join("\n");
}

if (chosen !== undefined && !SERVERS.includes(chosen)) {
  console.error(`There is no server "${chosen}". Name one of ${SERVERS.join(", ")}, or none to see them all.`);
  process.exit(1);
}
install();
build();

if (chosen) {
  // npm moves to the checkout; the tool should see the folder in which the command was typed.
  const options = { cwd: process.env.INIT_CWD, stdio: "inherit" };
  process.exit(
    spawnSync(process.execPath, [binary(chosen), ...(args.length > 0 ? args : ["--help"])], options).status ?? 1,
  );
}
console.log((await Promise.all(SERVERS.map(describe))).join("\n\n"));
// The orchestrator spends the user's money, so it is left for `plumbline setup` to add by name.
const usual = SERVERS.filter((server) => server !== "orchestrator");
const entries = usual.map((server) => [`plumbline-${server}`, { command: process.execPath, args: [binary(server)] }]);
console.log(`\nPaste this into your MCP client's config, keeping the servers that you want:\n`);
console.log(JSON.stringify({ mcpServers: Object.fromEntries(entries) }, null, 2));
