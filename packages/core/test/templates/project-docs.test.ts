import { autoConfigure, enhancePrompt, generateDocs, readChecklist, readWorkflow } from "@plumbline/core/templates";
import { describe, expect, it } from "vitest";
import { golden, project, SHOP } from "./project.js";

const ideRules = ["windsurf", "gemini", "cursor", "cline", "roo", "claude", "copilot"];

describe("generateDocs", () => {
  it.each([
    [
      {
        "package.json":
          '{ "dependencies": { "zod": "4" }, "devDependencies": { "express": "5", "@playwright/test": "1", "vite": "7" } }',
        "src/a.ts": '/** import express from "express" */\nimport * as z from "zod";',
        "test/a.test.ts": 'import express from "express";\nimport "zod";\nimport "vite";',
      },
      ["Frameworks and tools: Vite, Zod", "Test tools: Express, Playwright"],
    ],
    [
      { "package.json": '{ "dependencies": { "playwright": "1" } }', "src/scrape.js": 'require("playwright");' },
      ["Frameworks and tools: Playwright"],
    ],
    [
      {
        "requirements.txt": "flask\npandas\npytest\n",
        "lib/a.py": "import pandas as pd",
        "tests/test_a.py": "from flask.testing import FlaskClient\nimport pandas",
      },
      ["Frameworks and tools: pandas", "Test tools: Flask, pytest"],
    ],
  ])("tells test tools from frameworks by who imports them: %#", async (tree, lines) => {
    const { files, read } = project(tree);
    await generateDocs(files, { mode: "apply" });
    expect(read("docs/PLANNING.md").match(/(Frameworks and|Test) tools: .*/g)).toEqual(lines);
  });

  it("keeps its templates", async () => {
    const { files, read } = project(SHOP);
    const { wrote } = await generateDocs(files, { mode: "apply" });
    expect(wrote).toEqual(["docs/PLANNING.md", "docs/TASK.md", "docs/AI_RULES.md"]);
    for (const path of wrote) await golden(read(path), path.replace("/", "-"));
  });

  it("points to tests that only their folder marks, and to gaps only when there are some", async () => {
    const { "test/cart.test.ts": test, ...rest } = SHOP;
    const { files, read } = project({ ...rest, "test/cart.ts": test, "test/a/data.ts": "" });
    expect((await generateDocs(files, { mode: "apply" })).notes.join()).not.toContain("Not stated");
    expect(read("docs/AI_RULES.md")).toContain("write them like `test/cart.ts`");
    expect((await generateDocs(project().files, {})).notes.join()).toContain("Not stated");
  });

  it("only plans by default", async () => {
    const { files } = project(SHOP);
    expect((await generateDocs(files, { task: false, rules: false })).proposals).toMatchObject([
      { path: "docs/PLANNING.md", exists: false },
    ]);
    expect(await files.stat("docs")).toBeUndefined();
  });

  it("writes every format and rule file, and a second run changes nothing", async () => {
    const { files, read, rendered } = project(SHOP);
    const request = {
      mode: "apply",
      format: "both",
      ideRules,
      includePrpSkeleton: true,
      projectName: "A <b> & {{c}}",
      overwrite: true,
    };
    const { wrote } = await generateDocs(files, request);
    expect(wrote.slice(6)).toEqual([
      ".windsurf/rules/ai-rules.md",
      "GEMINI.md",
      ".cursor/rules/ai-rules.mdc",
      ".clinerules/ai-rules.md",
      ".roo/rules/ai-rules.md",
      "CLAUDE.md",
      ".github/copilot-instructions.md",
      "INITIAL.md",
      "PRPs/templates/prp_base.md",
      "PRPs/templates/prp_base.poml",
    ]);
    for (const path of wrote.filter((name) => name.endsWith(".poml")))
      expect(`${await rendered(path)}\n`).toBe(read(path.replace(".poml", ".md")));
    expect(read(".windsurf/rules/ai-rules.md")).toMatch(/^---\ntrigger: always_on\n---/);
    expect(read(".cursor/rules/ai-rules.mdc")).toMatch(/^---\n[\s\S]*alwaysApply: true\n---/);
    expect(read("CLAUDE.md")).toBe(read("docs/AI_RULES.md"));
    expect(await generateDocs(files, request)).toMatchObject({ wrote: [], warnings: [] });
  });

  it("keeps the user's rule files, and follows the layout that it finds", async () => {
    const { files, read } = project({
      "CLAUDE.md": "mine",
      ".clinerules": "mine",
      ".roorules": "mine",
      ".devin/rules/a.md": "",
    });
    const request = {
      mode: "apply",
      planning: false,
      task: false,
      rules: false,
      ideRules: ["claude", "cline", "roo", "windsurf"],
    };
    const { wrote, warnings } = await generateDocs(files, request);
    expect(wrote).toEqual([".roo/rules/ai-rules.md", ".devin/rules/ai-rules.md"]);
    expect([read("CLAUDE.md"), read(".clinerules"), warnings.length]).toEqual(["mine", "mine", 3]);
    expect(read(wrote[0])).not.toContain("PLANNING");
  });

  it("invents nothing for an empty folder", async () => {
    const [planning, task] = (await generateDocs(project().files, {})).proposals;
    expect(planning.preview.match(/Not stated/g)).toHaveLength(5);
    expect(readChecklist(task.preview).map(({ title }) => title)).toEqual(["Write a README: the project has none"]);
  });
});

describe("autoConfigure", () => {
  it.each([
    ["package.json", "{}", "node"],
    ["pyproject.toml", "[project]\nname = 'a'", "python"],
    ["go.mod", "module a", "go"],
    ["Cargo.toml", "[package]\nname = 'a'", "rust"],
    ["pom.xml", "<project/>", "java"],
    ["App.csproj", "<Project/>", "dotnet"],
    ["App.sln", "", "dotnet"],
  ])("detects %s", async (manifest, text, projectType) => {
    const { config, warnings } = await autoConfigure(project({ [manifest]: text }).files, { mode: "detect" });
    expect([config, warnings]).toMatchObject([{ projectType, manifests: [manifest] }, []]);
  });

  it("writes a config and a workflow that it reads back, once", async () => {
    const { files, read } = project(SHOP);
    const request = { mode: "apply", projectKind: "web: shop", preferLanguage: "TypeScript" };
    const { wrote, poml } = await autoConfigure(files, request);
    expect(wrote).toEqual(["poml-mcp.config.yml", ".windsurf/workflows/llm-auto-config.md"]);
    await golden([poml, ...wrote.map(read)].join("\n"), "auto-configure");
    expect(await enhancePrompt(files, { user_request: "Hi" })).toMatchObject({
      rendered: expect.stringContaining("Domain: web: shop"),
      warnings: [],
    });
    expect(readWorkflow(read(wrote[1])).steps.flatMap(({ commands }) => commands)).toHaveLength(2);
    expect(await autoConfigure(files, { ...request, overwrite: true })).toMatchObject({ wrote: [], poml });
  });

  it("does not hide a .yaml config behind a new .yml", async () => {
    const { proposals, warnings } = await autoConfigure(project({ "poml-mcp.config.yaml": "" }).files, {
      mode: "plan",
    });
    expect(proposals[0]).toMatchObject({ path: "poml-mcp.config.yaml", action: "keep" });
    expect(warnings[0]).toContain("No manifest");
  });
});
