import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { render, toText } from "@plumbline/core/poml";
import { translateFiles, translateWorkflows } from "@plumbline/core/templates";
import { tempFolder, writeFiles } from "@plumbline/server-kit/testing";
import { describe, expect, it } from "vitest";
import { golden, project } from "./project.js";

const SOURCES = {
  ".cursor/rules/ts.mdc": ["agent-rules", "---\nglobs: **/*.ts,**/*.tsx\n---\n# Types\n\nNo `any`.\n"],
  ".devin/workflows/ship.md": [
    "workflow",
    "# Ship\n\nReleases.\n\n## Steps\n\n// turbo\n1. Test\n   ```sh\n   npm test && echo '<{{ok}}>'\n   ```\n   **Expected:** green\n2. Create `out.zip`: run `make zip`\n\n## Rollback\n\n1. Revert\n",
  ],
  "CHANGELOG.md": ["changelog", "# Changelog\n\n## 1.1.0\n\n### Fixed\n\n## 1.0.0\n"],
  "docs/0001-queue.md": ["adr", "# Use a queue\n\n## Status\n\nAccepted\n\n## Decision\n\nWe do.\n"],
  "docs/api.md": ["api-reference", "# HTTP\n\n## GET /carts\n"],
  "docs/getting-started.md": ["guide", "# Start\n\nFrom zero.\n\n## Install\n"],
  "notes.md": ["markdown", "# A <b> & {{ c }}\n\nSome </poml> notes.\n"],
  "tsconfig.json": ["config", '{\n  // strict\n  "compilerOptions": {},\n}'],
};
const tree = Object.fromEntries(Object.entries(SOURCES).map(([path, [, text]]) => [path, text]));
const paths = async (files, request = {}) =>
  (await translateFiles(files, { mode: "discover", ...request })).discovered.map(({ path }) => path);

describe("discover", () => {
  it("gives each file's kind", async () => {
    const { discovered } = await translateFiles(project({ ...tree, "x.yaml": "openapi: 3.1.0" }).files, {
      mode: "discover",
    });
    expect(discovered).toEqual([
      ...Object.entries(SOURCES).map(([path, [kind]]) => ({ path, kind })),
      { path: "x.yaml", kind: "api-reference" },
    ]);
  });

  it("skips what is ignored, binary, a dependency, secret or ours, whatever the globs", async () => {
    const skipped = [
      "hidden.md",
      "a.png",
      "node_modules/a/b.md",
      "x/.venv/a.md",
      ".env",
      "app/.env.local",
      "config/secrets.yml",
      "gcp-credentials.json",
      "tls.key",
      "poml-output/a.md",
      "b.poml",
    ];
    const { files, root } = project({
      ...Object.fromEntries(skipped.map((path) => [path, "x"])),
      ".gitignore": "hidden.md",
      "blob.md": "a\0b",
      "docs/secrets.md": "x",
    });
    symlinkSync(tempFolder({ "outside.md": "x" }), join(root, "link"), "junction");
    expect(await paths(files, { includeGlobs: ["**/*"] })).toEqual([".gitignore", "docs/secrets.md"]);
    expect(await paths(files, { includeGlobs: skipped })).toEqual([]);
    expect(await paths(files, { selections: skipped })).toEqual([]);
    expect(await paths(files, { excludeGlobs: ["docs"] })).toEqual([]);
  });

  it("recognises documentation sites", async () => {
    const { files } = project({
      "mkdocs.yml": "docs_dir: pages/",
      "pages/a.md": "",
      "py/conf.py": "",
      "py/index.rst": "",
      "web/docusaurus.config.ts": "",
      "web/docs/b/c.mdx": "",
      "z.md": "",
    });
    const { discovered } = await translateFiles(files, { mode: "discover", excludeGlobs: ["*.yml"] });
    expect(discovered.map(({ site }) => site)).toEqual(["mkdocs", "sphinx", "docusaurus", undefined]);
    expect((await translateFiles(files, { mode: "plan", selections: ["py"] })).proposals[0].preview).toContain(
      "Sphinx",
    );
  });

  it("suggests globs for too little and too much, keeps results short and reports progress", async () => {
    expect((await translateFiles(project({ "notes/a.txt": "" }).files, { mode: "discover" })).suggestedGlobs).toEqual([
      "notes/**/*.txt",
    ]);
    const { files } = project(
      Object.fromEntries(Array.from({ length: 700 }, (_, index) => [`handbook/page-${index}.md`, "# Page"])),
    );
    const messages = [];
    const [found, plan] = [
      await translateFiles(files, { mode: "discover" }),
      await translateFiles(files, { mode: "plan", aggregateIndex: true }, { progress: (text) => messages.push(text) }),
    ];
    expect(found).toMatchObject({ total: 700, suggestedGlobs: ["handbook/**/*.md"] });
    for (const result of [found, plan])
      expect([JSON.stringify(result).length < 30_000, /only the first/i.test(result.notes.join())]).toEqual([
        true,
        true,
      ]);
    expect(messages).toContain("Translating: 500 of 700");
    expect(plan.warnings).toEqual([expect.stringContaining("loads only the first 500")]);
  });
});

describe("plan and apply", () => {
  it("keeps its templates, and each renders from where it is", async () => {
    const { files, read, rendered } = project(tree);
    const { wrote, warnings } = await translateFiles(files, {
      mode: "apply",
      outputDir: "docs/out/prompts",
      stepwise: true,
      aggregateIndex: true,
    });
    expect([wrote.length, warnings]).toEqual([9, []]);
    for (const [index, [kind, text]] of [...Object.values(SOURCES), ["index", "notes.md.poml"]].entries()) {
      await golden(read(wrote[index]), `translate-${kind}.poml`);
      expect(await rendered(wrote[index])).toContain(kind === "workflow" ? "npm test && echo '<{{ok}}>'" : text);
    }
  });

  it("writes only in apply, once, and replaces only when asked", async () => {
    const { files, root, read } = project({ "a.md": "# A" });
    const path = "poml-output/a.md.poml";
    expect((await translateFiles(files, { mode: "plan" })).proposals).toMatchObject([
      { path, exists: false, preview: expect.stringContaining("<task>") },
    ]);
    expect(existsSync(join(root, "poml-output"))).toBe(false);
    expect((await translateFiles(files, { mode: "apply" })).wrote).toEqual([path]);
    expect(await translateFiles(files, { mode: "apply", overwrite: true })).toMatchObject({ wrote: [], warnings: [] });
    writeFiles(root, { [path]: "mine" });
    expect(await translateFiles(files, { mode: "apply" })).toMatchObject({
      wrote: [],
      warnings: [expect.stringContaining("overwrite")],
    });
    expect(read(path)).toBe("mine");
    expect((await translateFiles(files, { mode: "apply", overwrite: true })).wrote).toEqual([path]);
  });

  it("gives every source a name of its own, and renders odd names and encodings", async () => {
    const names = [
      "a/b.md",
      "a__b.md",
      "a_/b.md",
      "a/_b.md",
      "a/b.json",
      ".a/b.md",
      "_a/b.md",
      "index.md",
      "my 'é' & {{x}} #lt;.md",
      `${"长".repeat(60)}/${"x".repeat(99)}.md`,
    ];
    const odd = {
      "empty.md": "",
      "utf16.md": Buffer.from("\uFEFF# É", "utf16le"),
      "latin.md": Buffer.from("# É", "latin1"),
    };
    const { files, rendered } = project({ ...Object.fromEntries(names.map((name) => [name, "{}"])), ...odd });
    const { wrote } = await translateFiles(files, { mode: "apply", aggregateIndex: true, indexName: "all/list" });
    expect(new Set(wrote).size).toBe(names.length + 4);
    for (const path of wrote) await rendered(path);
  });

  it("lists a config's keys but no value, and warns of credentials and bad syntax", async () => {
    const { files } = project({
      "a.yml": "db:\n  password: hunter2",
      "b.toml": "a = ",
      "c.ini": "[tool]\nx = 1",
      "d.yml": "token: ${{ secrets.T }}",
      "e.json": '{ "cookie-signature": "^1.2.0" }',
    });
    const result = await translateFiles(files, { mode: "plan" });
    expect(JSON.stringify(result)).not.toContain("hunter2");
    expect(result.proposals[2].preview).toContain("`[tool]`, `x`");
    expect(result.warnings).toEqual([
      expect.stringMatching(/^a.yml.*credential/),
      expect.stringMatching(/^b.toml.*parse/),
    ]);
  });

  it("interprets workflows unless told not to", async () => {
    const { files } = project(tree);
    expect((await translateWorkflows(files, { mode: "plan" })).proposals.map(({ steps }) => steps)).toEqual([
      [
        { text: "Test\n**Expected:** green", commands: ["npm test && echo '<{{ok}}>'"], autoRun: true },
        { text: "Create `out.zip`: run `make zip`", commands: ["make zip"], autoRun: false },
      ],
    ]);
    const [plain] = (await translateWorkflows(files, { mode: "plan", interpretWindsurf: false })).proposals;
    expect([plain.steps, plain.preview]).toEqual([undefined, expect.stringContaining("<document")]);
  });

  it.each([
    [{ outputDir: "../out" }, "outside-root"],
    [{ aggregateIndex: true, indexName: "../../index.poml" }, "outside-root"],
    [{ aggregateIndex: true, indexName: "notes.md.poml" }, "name-taken"],
    [{ outputDir: "notes.md" }, "not-a-folder"],
  ])("refuses %j before it writes", async (request, code) => {
    const { files } = project(tree);
    await expect(translateFiles(files, { mode: "apply", ...request })).rejects.toMatchObject({ code });
    expect(await files.glob(["**/*.poml"])).toEqual([]);
  });
});

it("takes a slash command for a workflow, whose arguments are a variable", async () => {
  const command = "# Ship\n\n## Step 1: Tag\n\nRun `git tag $ARGUMENTS`\n\n## Step 2: Push\n\nRun `git push`\n";
  const { files, read, rendered } = project({ ".claude/commands/ship.md": command });
  const [proposal] = (await translateFiles(files, { mode: "plan" })).proposals;
  expect(proposal).toMatchObject({
    kind: "workflow",
    variables: ["$ARGUMENTS"],
    steps: [{ commands: ["git tag $ARGUMENTS"] }, { commands: ["git push"] }],
  });
  const [file] = (await translateFiles(files, { mode: "apply" })).wrote;
  expect(await rendered(file)).toContain("`$ARGUMENTS` stands for: (not given)");
  expect(toText(await render(read(file), { context: { ARGUMENTS: "v1.2" } }))).toContain("stands for: v1.2");
});
