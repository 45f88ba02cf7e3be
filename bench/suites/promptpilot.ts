import {
  commitAll,
  elapsedMs,
  type Figure,
  git,
  interleave,
  ours,
  startServer,
  tempRepo,
  writeFiles,
} from "../harness/index.js";

const FILES = 20_000;
const source = (n: number): string => `export function part${n}(value) {\n  return value + ${n};\n}\n`;
const sourcePath = (n: number): string => `src/area${n % 20}/module${n % 400}/part${n}.js`;
const testOf = (names: string[]): string =>
  `import assert from "node:assert";\nimport { test } from "node:test";\n${names.map((name) => `test("${name}", () => assert.ok("${name}"));\n`).join("")}`;

/** A scope check through MCP, on a large repository with ten edited files and an added test, against `git status`. */
export default async function promptpilot(): Promise<Figure[]> {
  const cwd = tempRepo();
  // Packing in the background would run during the measurement.
  git(cwd, "config", "gc.auto", "0");
  git(cwd, "config", "maintenance.auto", "false");
  writeFiles(cwd, {
    ...Object.fromEntries(Array.from({ length: FILES }, (_, n) => [sourcePath(n), source(n)])),
    "package.json": JSON.stringify({ type: "module", scripts: { test: "node --test" } }),
    "test/part0.test.js": testOf(["first"]),
  });
  commitAll(cwd);
  const server = await startServer(ours("promptpilot"), { cwd });
  const call = async (name: string, args: Record<string, unknown> = {}) => {
    const result = await server.client.callTool({ name, arguments: args }, undefined, { timeout: 300_000 });
    if (result.isError) throw new Error(JSON.stringify(result.content));
    return result.structuredContent;
  };
  const request = "Make part7 reject negative values";
  const expanding = await elapsedMs(() => call("expand_intent", { request }));
  await call("create_task_spec", { request, allowedFiles: ["src/**"] });
  writeFiles(cwd, {
    ...Object.fromEntries(Array.from({ length: 10 }, (_, n) => [sourcePath(n), `${source(n)}// edited\n`])),
    "test/part0.test.js": testOf(["first", "second"]),
  });
  const { verdict, findings } = await call("check_change_scope");
  if (verdict !== "within-scope" || findings.length !== 11) throw new Error(`The scope check is wrong: ${verdict}`);

  const times = await interleave(
    {
      status: () => elapsedMs(async () => git(cwd, "status", "--porcelain")),
      scope: () => elapsedMs(() => call("check_change_scope")),
    },
    { rounds: 15 },
  );
  await server.close();
  return [
    { name: "git status on 20,000 files", value: times.status, unit: "ms" },
    {
      name: `check_change_scope (${Math.round(times.scope)} ms) against it`,
      value: times.scope / times.status,
      unit: "×",
      atMost: 4,
    },
    { name: "expand_intent on 20,000 files, first call", value: expanding, unit: "ms" },
  ];
}
