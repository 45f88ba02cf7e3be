import { nodeFiles, openWorkspace } from "@plumbline/core/node";
import { gitState, inspectProject } from "@plumbline/core/project";
import { git, tempFolder, tempRepo, writeFiles } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";

const inspect = (tree) => inspectProject(nodeFiles(tempFolder(tree)));

test("a Node project's stack, rules and scripts", async () => {
  const facts = await inspect({
    "package.json": JSON.stringify({
      name: "site",
      scripts: { dev: "next" },
      dependencies: { next: "15", tailwindcss: "4" },
    }),
    "yarn.lock": "",
    "app/page.tsx": "",
    ".gitignore": "CLAUDE.md\n",
    "CLAUDE.md": "",
    "README.md": "",
    "app/AGENTS.md": "",
    ".cursor/rules/ui.mdc": "",
    "node_modules/x/AGENTS.md": "",
    Makefile: "deploy:\n\t./deploy\n",
  });
  expect(facts).toMatchObject({
    name: "site",
    projectType: "node",
    packageManager: "yarn",
    frameworks: ["Next.js", "Tailwind CSS"],
    scripts: { dev: "next", "make deploy": "./deploy" },
  });
  expect(facts.stack).toContain("TypeScript");
  expect(facts.instructionFiles.sort()).toEqual([".cursor/rules/ui.mdc", "CLAUDE.md", "README.md", "app/AGENTS.md"]);
});

test.each([
  [
    {
      "pyproject.toml": '[project]\nname = "api"\ndependencies = ["fastapi>=1", "SQLAlchemy[asyncio]"]',
      "package.json": "{}",
      "a.py": "",
    },
    "python",
    ["FastAPI", "SQLAlchemy"],
  ],
  [
    { "Cargo.toml": '[package]\nname = "api"\n[dependencies]\naxum = "1"\n[dependencies.serde]' },
    "rust",
    ["Axum", "Serde"],
  ],
  [{ "go.mod": "module api\nrequire (\n\tgithub.com/gin-gonic/gin v1.9.0\n)" }, "go", ["Gin"]],
  [{ "pom.xml": "<groupId>org.springframework.boot</groupId>" }, "java", ["Spring Boot"]],
  [{}, "unknown", []],
])("the type and frameworks of %j", async (tree, projectType, frameworks) => {
  expect(await inspect(tree)).toMatchObject({ projectType, frameworks });
});

test("the structure is bounded, and says what it leaves out", async () => {
  const { structure, fileCount } = await inspect(
    Object.fromEntries(Array.from({ length: 600 }, (_, n) => [`src/m${n % 30}/f${n}.js`, ""])),
  );
  expect(fileCount).toBe(600);
  expect(structure.length).toBeLessThanOrEqual(121);
  expect(structure).toEqual(expect.arrayContaining(["src/ (600 files)", "src/… 5 more"]));
});

test("git state is live, and relative to a root below the top", async () => {
  const top = tempRepo({ "app/a.js": "", "other.js": "" });
  writeFiles(top, { "app/é b.js": "", "other.js": "x" });
  expect(await gitState(openWorkspace(`${top}/app`).git)).toMatchObject({
    branch: "main",
    head: git(top, "rev-parse", "HEAD"),
    dirtyFiles: ["é b.js"],
  });
  const empty = tempFolder();
  expect((await gitState(openWorkspace(empty).git)).isRepo).toBe(false);
  git(empty, "init", "-q");
  expect(await gitState(openWorkspace(empty).git)).toMatchObject({ isRepo: true, head: undefined, recentCommits: [] });
});

test("a package.json that is not JSON is named with its line, in a workspace package too", async () => {
  const root = tempFolder();
  writeFiles(root, { "package.json": '{ "workspaces": ["a"] }', "a/package.json": '{\n  "name": "a",\n}' });
  expect((await inspectProject(nodeFiles(root))).warnings).toEqual([
    expect.stringMatching(/^a\/package.json is not valid JSON.* at line 3/),
  ]);
  writeFiles(root, { "a/package.json": '\uFEFF{ "name": "a" }' });
  expect(await inspectProject(nodeFiles(root))).not.toHaveProperty("warnings");
});
