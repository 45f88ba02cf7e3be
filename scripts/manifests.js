import fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const checkout = fileURLToPath(new URL("..", import.meta.url));

export const SERVERS = fs.readdirSync(join(checkout, "servers")).filter((name) => !name.startsWith("."));

/** The folders of the packages that are published. */
export const PUBLISHED = ["packages/core", "packages/cli", ...SERVERS.map((server) => `servers/${server}`)];

export function readJson(path) {
  return JSON.parse(fs.readFileSync(join(checkout, path), "utf8"));
}

export function updateJson(path, change) {
  const before = readJson(path);
  fs.writeFileSync(join(checkout, path), `${JSON.stringify({ ...before, ...change(before) }, null, 2)}\n`);
}
