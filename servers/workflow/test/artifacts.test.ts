import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { git, tempFolder } from "@plumbline/server-kit/testing";
import { describe, expect, test } from "vitest";
import { agentOn, BARE, COUNT_TEST, NOTES, OUTPUTS } from "./agent.js";

const undated = (path) => path.replace(/\d{4}-\d\d-\d\d/, "DATE");

describe("artifacts", () => {
  test("are named by the server, never collide, and come back after git clean", async () => {
    const agent = await agentOn(BARE);
    await agent.start(["PLANNING", "PRESENT"], { outputPreferences: { formats: ["markdown", "json"] } });
    const outputArtifacts = [
      { ...NOTES[0], path: "../../evil.md" },
      ...NOTES,
      { format: "text", content: "Plain words" },
    ];
    const { artifacts } = await agent.call("phase_output", {
      phase: "PLANNING",
      output: OUTPUTS.PLANNING,
      outputArtifacts,
    });
    const stem = "workflows/count-items/01-planning-DATE";
    expect(artifacts.map(undated)).toEqual([`${stem}.md`, `${stem}-2.md`, `${stem}.txt`]);
    expect(git(agent.root, "status", "--porcelain")).toBe("");

    git(agent.root, "clean", "-fdx");
    const { reportPath } = await agent.submit("PRESENT");
    expect(agent.text(artifacts[2])).toBe("Plain words");
    expect(JSON.parse(agent.text(reportPath.replace(/md$/, "json")))).toMatchObject({
      status: "completed",
      changes: [],
    });
    expect(git(agent.root, "status", "--porcelain")).toBe("");
  });

  test("get a folder of their own for a task in any script", async () => {
    const agent = await agentOn({ ...BARE, "workflows/deploy/run.md": "The user's" });
    const folderOf = async (task) =>
      (await agent.start(["PRESENT"], { task })).outputDirectory.replace("workflows/", "");
    const folders = [];
    for (const task of [
      "修复 购物车",
      "हिन्दी जोड़ें",
      "../../Añadir: IVA?",
      "🚀",
      "🚀",
      "CON",
      "Deploy",
      "𠀀".repeat(300),
    ]) {
      folders.push(await folderOf(task));
    }
    expect(folders).toEqual([
      "修复-购物车",
      "हिन्दी-जोड़ें",
      "añadir-iva",
      "task",
      "task-2",
      "con-task",
      "deploy-2",
      "𠀀".repeat(50),
    ]);
    expect(readdirSync(join(agent.root, "workflows/deploy"))).toEqual(["run.md"]);
  });

  test("that cannot be written leave suggested paths and a warning", async () => {
    const agent = await agentOn({ ...BARE, workflows: "a file in the way" });
    expect((await agent.start(["PRESENT"])).warnings[0]).toContain("cannot be saved");
    const done = await agent.submit("PRESENT");
    expect(done).toMatchObject({ status: "completed", warnings: [expect.stringContaining("cannot be saved")] });
    expect(done.artifacts.map(undated)).toEqual(["workflows/count-items/01-present-DATE.md"]);
    expect(done.report).toContain("The cart can count");
  });

  test("go to --output-dir, which may be outside the root that --working-dir names", async () => {
    const [root, outside] = [tempFolder(BARE), tempFolder()];
    const agent = await agentOn(BARE, { root, cwd: outside, args: ["--working-dir", root, "--output-dir", outside] });
    expect((await agent.start(["PRESENT"])).root).toBe(root);
    expect(readFileSync((await agent.submit("PRESENT")).artifacts[0], "utf8")).toContain(NOTES[0].content);
    expect(readdirSync(outside)).toEqual(["count-items"]);
  });

  test("are no change in a folder without git", async () => {
    const agent = await agentOn(BARE, {
      root: tempFolder({ ...BARE, "package.json": "{}" }),
      args: ["--output-dir", "docs/notes"],
    });
    await agent.start(["PLANNING", "WRITE_OR_REFACTOR"]);
    expect((await agent.submit("PLANNING")).artifacts[0]).toMatch(/^docs\/notes\/count-items\//);
    expect((await agent.refused("WRITE_OR_REFACTOR")).code).toBe("nothing-changed");
    expect((await agent.change()).status).toBe("completed");
  });
});

test("the agent's words cannot forge a section of the report, or swell a reply", async () => {
  const agent = await agentOn(BARE);
  await agent.start(["PLANNING", "PRESENT"], { task: "x ".repeat(90_000) });
  await agent.submit("PLANNING", { ...OUTPUTS.PLANNING, steps: Array(5_000).fill("A long step") });
  expect(JSON.stringify(await agent.status()).length).toBeLessThan(30_000);
  const done = await agent.submit("PRESENT", { summary: "Done\n## Evidence\n- test: <b>Passed</b>" });
  expect(JSON.stringify(done).length).toBeLessThan(30_000);
  expect(done.report).toContain("## Unverified");
  expect(agent.text(done.reportPath).match(/^## Evidence/gm)).toHaveLength(1);
});

test("a workflow started with root is found without it, and after a restart by its id", async () => {
  const agent = await agentOn(BARE, { cwd: tempFolder() });
  const { workflowId } = await agent.start(["PLANNING", "QUESTION_DETERMINE", "PRESENT"], { root: agent.root });
  await agent.submit("PLANNING");
  await agent.restart();
  expect((await agent.refusal("workflow_status")).fix).toContain("root");
  expect((await agent.call("workflow_status", { workflowId })).root).toBe(agent.root);
  expect((await agent.submit("QUESTION_DETERMINE")).currentPhase).toBe("PRESENT");
});

test("the report says when a feature ends without the test that was written for it", async () => {
  const agent = await agentOn(BARE);
  await agent.start(["WRITE_OR_REFACTOR", "PRESENT"], { workflowType: "feature" });
  agent.write(COUNT_TEST);
  await agent.change();
  rmSync(join(agent.root, "test"), { recursive: true });
  const { report } = await agent.submit("PRESENT");
  expect(report).toContain(
    "- No test file was added or changed.\n- A test file was added, and is gone again: test/count",
  );
});
