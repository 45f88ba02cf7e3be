import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { render } from "@plumbline/core/poml";
import { connect, tempFolder, tempRepo } from "@plumbline/server-kit/testing";
import { describe, expect, it } from "vitest";
import { program } from "../src/program.js";

const TREE = {
  "package.json": '{ "scripts": { "test": "node --test" } }',
  "INITIAL.md": "Export carts",
  "my notes.md": "# Notes",
  "llms-full.txt": "ADK docs",
  "app.log": "ERROR disk full",
  ".gitignore": "poml-output\n",
  ".windsurf/workflows/ship it.md": "1. Ship",
};
const textOf = async ({ client }, uri) => (await client.readResource({ uri })).contents[0].text;
const listed = async ({ client }) => (await client.listResources()).resources.map(({ uri }) => uri);

describe.each([
  ["the binary", "poml"],
  ["the program", program],
])("%s", (_, target) => {
  it("applies every generator once, and what it writes lints clean", async () => {
    const session = await connect(target, { cwd: tempRepo(TREE) });
    const calls = [
      ["windsurf_to_poml", { mode: "apply" }],
      ["poml_translate", { mode: "apply", aggregateIndex: true }],
      ["incident_discovery", { mode: "apply" }],
      ["auto_configure", { mode: "apply" }],
      ["generate_docs", { mode: "apply", format: "both" }],
      ["generate_prp", { format: "poml" }],
      ["execute_prp", { mode: "apply", prpPath: "PRPs/export-carts.poml" }],
      ["adk_scaffold_from_poml", {}],
    ];
    const paths = [];
    for (const [tool, args] of calls) {
      const { wrote, notes, warnings } = await session.call(tool, args);
      expect([tool, wrote.length > 0, notes.length > 0, warnings]).toEqual([tool, true, true, []]);
      expect(await session.call(tool, args)).toMatchObject({ wrote: [], warnings: [] });
      paths.push(...wrote.filter((path) => path.endsWith(".poml")));
    }
    for (const path of paths) expect((await session.call("render_poml", { path })).diagnostics).toEqual([]);
  });

  it("lists and reads its resources, and nothing beside them", async () => {
    const session = await connect(target, { cwd: tempRepo(TREE) });
    await session.call("poml_translate", { mode: "apply", selections: ["my notes.md"] });
    const uris = await listed(session);
    expect(uris).toEqual([
      "gemini-adk://llms-full",
      "windsurf-workflow://ship%20it",
      "poml-generated://my%20notes.md.poml",
    ]);
    expect(await Promise.all(uris.map((uri) => textOf(session, uri)))).toEqual([
      "ADK docs",
      "1. Ship",
      expect.stringContaining("<poml>"),
    ]);
    for (const uri of [
      "poml-generated://..%2Fapp.log",
      "windsurf-workflow://../../INITIAL",
      "windsurf-workflow://none",
      "poml-example://code-review",
    ]) {
      await expect(textOf(session, uri)).rejects.toThrow();
    }
  });

  it("offers examples that render, when asked to", async () => {
    const session = await connect(target, { cwd: tempRepo(), env: { POML_ENABLE_EXAMPLES: "1" } });
    const uris = await listed(session);
    expect(uris).toContain("poml-example://code-review");
    for (const uri of uris) expect((await render(await textOf(session, uri))).diagnostics).toEqual([]);
  });
});

it("enhances, and serves its prompt, with no project", async () => {
  const session = await connect(program, { cwd: homedir() });
  expect(await session.call("enhance_prompt", { user_request: "Add login" })).toMatchObject({
    kind: "feature",
    messages: [{ speaker: "human" }],
  });
  const promptText = async (args) =>
    (await session.client.getPrompt({ name: "poml/enhance", arguments: args })).messages[0].content.text;
  expect(await promptText({ user_request: "a < b" })).toMatch(/a < b[\s\S]*<task>/);
  expect(await promptText({})).toContain("Ask the user for the brief");
  expect(await listed(session)).toEqual([]);
  expect((await session.refusal("generate_docs")).code).toBe("root-needed");
});

it("gives a long prompt whole, and names a resource for it first", async () => {
  const session = await connect(program, { cwd: tempRepo() });
  const user_request = `Summarise this:\n${"A line & more.\n".repeat(3_000)}`;
  const result = await session.call("enhance_prompt", { user_request });
  expect(Object.keys(result)[0]).toBe("resource");
  expect(await textOf(session, result.resource)).toContain(user_request);
});

it("takes the example config", async () => {
  const config = readFileSync(new URL("../examples/poml-mcp.config.yml", import.meta.url));
  const session = await connect(program, { cwd: tempRepo({ "poml-mcp.config.yml": config }) });
  const { notes, warnings } = await session.call("enhance_prompt", { user_request: "A crash in my Gemini agent" });
  expect([notes[1], warnings]).toEqual([expect.stringMatching(/default.*error.*gemini/), []]);
});

it("finds its root by POML_ROOT or .windsurf, and logs globs and counts with DEBUG=1", async () => {
  const root = tempFolder({ ".windsurf/workflows/a.md": "1. A", "deep/er/b.txt": "" });
  for (const options of [{ cwd: join(root, "deep/er") }, { cwd: tempRepo(), env: { POML_ROOT: root, DEBUG: "1" } }]) {
    const session = await connect(program, options);
    expect((await session.call("windsurf_to_poml", { mode: "discover" })).total).toBe(1);
    expect(/glob .*workflows.*matched=1/.test(session.stderr())).toBe("env" in options);
  }
});

it("plans but does not apply with --read-only", async () => {
  const session = await connect(program, { cwd: tempRepo(TREE), args: ["--read-only"] });
  expect((await session.call("generate_docs")).proposals).toHaveLength(3);
  expect((await session.refusal("generate_prp")).code).toBe("read-only");
});
