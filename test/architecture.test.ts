import fs from "node:fs";
import { join, posix } from "node:path";
import { checkout, git } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";

const IMPORT = /(?:^(?:import|export)\b[^;"'`=]*?\bfrom\s+|^import\s+|\bimport\(\s*)"([^"]+)"/gm;
const MACHINES = ["pipeline", "planning", "workflow", "promptpilot", "orchestrator"];

const sources = git(
  checkout,
  "ls-files",
  "--cached",
  "--others",
  "--exclude-standard",
  "packages/*/src/*.ts",
  "packages/*/src/*.tsx",
  "servers/*/src/*.ts",
)
  .split("\n")
  .filter((path) => fs.existsSync(join(checkout, path)))
  .map((path) => ({ path, text: fs.readFileSync(join(checkout, path), "utf8") }));

/** Each import as `from` and `to`, with relative paths and core's subpaths resolved to paths in the checkout. */
const imports = sources.flatMap(({ path, text }) =>
  [...text.matchAll(IMPORT)].map(([, name]) => ({
    from: path,
    to: name.startsWith(".")
      ? posix.join(posix.dirname(path), name)
      : name.replace(/^@plumbline\/core\/(\w+)$/, "packages/core/src/$1/index.js"),
  })),
);
const coreFolder = (path) => /^packages\/core\/src\/(\w+)\//.exec(path)?.[1];
const packageOf = (path) => /^(packages|servers)\/[\w-]+/.exec(path)?.[0];

const RULES = {
  "in core, only node/ touches Node": ({ from, to }) =>
    coreFolder(from) && coreFolder(from) !== "node" && (to.startsWith("node:") || coreFolder(to) === "node"),
  "the machines do not use each other, and nothing else in core uses them": ({ from, to }) =>
    coreFolder(from) && MACHINES.includes(coreFolder(to)) && coreFolder(from) !== coreFolder(to),
  "the kit knows no feature": ({ from, to }) =>
    from.startsWith("packages/server-kit/") && coreFolder(to) && !["kernel", "node"].includes(coreFolder(to)),
  "one folder of the kit imports the MCP SDK": ({ from, to }) =>
    to.startsWith("@modelcontextprotocol/") && !from.startsWith("packages/server-kit/src/mcp/"),
  "core does not use the kit, and nothing imports a server": ({ from, to }) =>
    (coreFolder(from) && to.startsWith("@plumbline/")) ||
    /^@plumbline\/(?!server-kit|ui\/)/.test(to) ||
    (to.startsWith("servers/") && packageOf(from) !== packageOf(to)),
};

test("the scan sees static, multi-line and dynamic imports", () => {
  expect(imports).toEqual(
    expect.arrayContaining([
      { from: "packages/core/src/node/file-log.ts", to: "packages/core/src/node/durable.js" },
      { from: "packages/core/src/poml/write/serialize.ts", to: "js-yaml" },
      { from: "packages/server-kit/src/app/app.ts", to: "packages/core/src/kernel/index.js" },
    ]),
  );
});

test.each(Object.entries(RULES))("%s", (_, isBreach) => {
  expect(imports.filter(isBreach)).toEqual([]);
});

test("zod is imported as a namespace: `import { z }` brings all of its locales into every server's start-up", () => {
  expect(sources.filter(({ text }) => text.includes('import { z } from "zod"')).map(({ path }) => path)).toEqual([]);
});

test("no source file grows past 300 lines", () => {
  expect(sources.filter(({ text }) => text.split("\n").length > 301).map(({ path }) => path)).toEqual([]);
});
