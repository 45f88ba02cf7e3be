import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { connect, git } from "@plumbline/server-kit/testing";
import { describe, expect, test } from "vitest";
import { manifest, READY, start } from "./project.js";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const resource = async ({ client }, name) =>
  (await client.readResource({ uri: `promptpilot://${name}` })).contents[0].text;

describe("specs", () => {
  test("are saved in a folder that ignores itself, with tasks for a plan", async () => {
    const work = await start({
      spec: { chosenOptionId: "opt-2", nonGoals: ["Division"], acceptanceCriteria: ["Tests pass"] },
    });
    const { spec, savedPath, tasks } = work.created;
    expect(JSON.parse(readFileSync(savedPath, "utf8"))).toEqual(spec);
    expect(savedPath).toBe(`${work.root}/.promptpilot/specs/${spec.id}.json`);
    expect(git(work.root, "status", "--porcelain")).toBe("");
    expect(spec).toMatchObject({
      status: "draft",
      chosenOption: { id: "opt-2", name: "Modular" },
      verification: { commands: [{ label: "test", command: "npm run test", timeoutMs: 300_000 }] },
      policy: { destructiveActionsAllowed: false, maxFixRetries: 2 },
    });
    expect(spec.acceptanceCriteria[0]).toEqual({ id: "AC-1", text: "Tests pass", check: "verify_implementation" });
    expect(tasks.at(-1).checks).toEqual(["test"]);
    expect(tasks[1].depends_on).toEqual([tasks[0].title]);
    expect(tasks.at(-1).depends_on).toContain(tasks.at(-2).title);
    const planning = await connect("planning", { cwd: work.root });
    await planning.call("set_goal", { title: spec.title, description: spec.request });
    expect(await planning.call("add_tasks", { tasks })).toContain("Verify and review");
    expect(JSON.parse(await resource(work, "task-specs"))).toMatchObject([{ id: spec.id, status: "draft" }]);
  });

  test("leave nothing behind when previewed or refused", async () => {
    const work = await start({ spec: { save: false } });
    expect(work.created.savedPath).toBeNull();
    const refused = async (args) => (await work.refusal("create_task_spec", { request: "Add x", ...args })).code;
    expect(await refused({ chosenOptionId: "opt-7" })).toBe("unknown-option");
    expect(await refused({ allowedFiles: ["../other/**"] })).toBe("outside-root");
    expect((await work.refusal("review_implementation", { specId: "../../package" })).code).toBe("unknown-spec");
    expect((await work.refusal("restore_baseline", { files: ["notes.md"] })).code).toBe("no-baseline");
    expect(existsSync(join(work.root, ".promptpilot"))).toBe(false);
  });

  test("of version 1.0 from elsewhere load, also with a BOM and CRLF", async () => {
    const specId = "Task_2025.subtract";
    const work = await start({
      spec: null,
      dirty: { [`.promptpilot/specs/${specId}.json`]: `\uFEFF${fixture("spec-1.0.json").replaceAll("\n", "\r\n")}` },
    });
    expect(await work.call("record_baseline")).toMatchObject({ specId, created: true });
    work.implement();
    work.write({ ".env.example": "TOKEN=\n" });
    expect(await work.review({ specId })).toMatchObject({
      verdict: READY,
      verification: { checks: [{ source: "project" }] },
    });
  });

  test("that are damaged are refused with the fault, and do not stop new work", async () => {
    const work = await start();
    work.editSpec((spec) => Object.assign(spec.policy, { maxFixRetries: 99 }));
    expect(await work.refusal("check_change_scope")).toMatchObject({
      code: "invalid-spec",
      message: expect.stringContaining("policy.maxFixRetries"),
    });
    await work.newSpec();
    expect(JSON.parse(await resource(work, "task-specs"))[1]).toMatchObject({
      id: work.specId,
      error: expect.any(String),
    });
  });

  test("give results that fit a client's limit, however large the request and the change", async () => {
    const work = await start({
      spec: {
        request: "Add a thing to the parser. ".repeat(7_000),
        acceptanceCriteria: Array.from({ length: 200 }, (_, n) => `Criterion ${n} `.repeat(20)),
      },
    });
    work.write(Object.fromEntries(Array.from({ length: 400 }, (_, n) => [`lib/some/long/folder/file-${n}.js`, "x\n"])));
    const scope = await work.scope();
    expect(scope.summary).toContain("400 in violation");
    for (const result of [work.created, scope, await work.review({ runChecks: false })])
      expect(JSON.stringify(result).length).toBeLessThan(30_000);
  });

  test("are not needed for a scope check, against HEAD or a standalone baseline", async () => {
    const work = await start({ spec: null, dirty: { "notes.md": "Mine" } });
    const allowedFiles = ["src"];
    expect(await work.scope({ allowedFiles })).toMatchObject({
      verdict: "scope-violation",
      notices: [expect.stringContaining("no baseline")],
    });
    expect(await work.call("record_baseline")).toMatchObject({
      head: git(work.root, "rev-parse", "HEAD"),
      dirtyFiles: ["notes.md"],
    });
    work.implement();
    expect(await work.scope({ allowedFiles })).toMatchObject({
      verdict: "within-scope",
      baselineFilesPreserved: ["notes.md"],
    });
  });
});

describe("the project context", () => {
  test("is added to, informs specs, and goes stale with a key file", async () => {
    const work = await start({ spec: null });
    expect(await work.call("get_project_context")).toMatchObject({
      context: null,
      freshness: { fresh: false, missing: true },
    });
    await work.call("update_project_context", {
      conventions: ["Tabs", "No classes"],
      decision: { decision: "ESM only", reason: "Size" },
    });
    const { context } = await work.call("update_project_context", {
      conventions: ["Spaces"],
      remove: ["Tabs"],
      changeNote: "Style",
    });
    expect(context).toMatchObject({ conventions: ["No classes", "Spaces"], decisions: [{ decision: "ESM only" }] });
    expect(JSON.stringify((await work.newSpec()).spec.requirements)).toMatch(/No classes.*ESM only/);
    work.implement();
    expect((await work.call("get_project_context")).freshness).toEqual({ fresh: true, staleFiles: [], missing: false });
    work.write({ "package.json": manifest({ version: "2" }), "AGENTS.md": "Rules" });
    expect(JSON.parse(await resource(work, "project-context")).freshness.staleFiles).toEqual([
      "package.json",
      "AGENTS.md",
    ]);
  });

  test("reads PromptPilot's shape, keeps one set of lists in it, and answers in both", async () => {
    const readme = "# Cart\r\n";
    const original = {
      schemaVersion: "1.0",
      profile: { architecture: "Layers", conventions: ["Tabs"], decisions: [{ decision: "ESM", reason: "Size" }] },
      fingerprints: { "README.md": createHash("sha256").update(readme).digest("hex").slice(0, 16) },
      history: [{ at: "2026-01-01T00:00:00.000Z", change: "First" }],
      conventions: ["No classes"],
    };
    const dirty = { "README.md": readme, ".promptpilot/context.json": JSON.stringify(original) };
    const work = await start({ spec: null, dirty });
    const lists = { architecture: "Layers", conventions: ["Tabs", "No classes"], decisions: [{ decision: "ESM" }] };
    expect(await work.call("get_project_context")).toMatchObject({
      context: { ...lists, profile: lists, changeNotes: [{ note: "First" }], history: original.history },
      freshness: { fresh: true },
    });
    const updated = await work.call("update_project_context", { remove: ["Tabs"], changeNote: "Second" });
    expect(updated.profile.conventions).toEqual(["No classes"]);
    const saved = JSON.parse(work.read(".promptpilot/context.json"));
    expect(saved).toMatchObject({ profile: updated.profile, history: [{ change: "First" }, { change: "Second" }] });
    expect(saved).not.toHaveProperty("conventions");
    expect(await work.call("get_project_context")).toMatchObject({
      context: { conventions: ["No classes"] },
      freshness: { fresh: true },
    });
  });

  test("keeps a stored file's content and hand edits, and every update of two processes", async () => {
    const work = await start({ spec: null, dirty: { ".promptpilot/context.json": fixture("context-1.0.json") } });
    const writers = await Promise.all([0, 1].map(() => connect("promptpilot", { cwd: work.root })));
    await Promise.all(
      Array.from({ length: 12 }, (_, n) =>
        writers[n % 2].call("update_project_context", { constraints: [`Rule ${n}`] }),
      ),
    );
    const saved = JSON.parse(work.read(".promptpilot/context.json"));
    expect(saved.constraints).toHaveLength(12);
    expect(saved).toMatchObject({ architecture: "Pure functions in src", commands: { dev: "npm start" } });
    work.write({ ".promptpilot/context.json": JSON.stringify({ ...saved, constraints: [] }) });
    expect((await work.call("get_project_context")).context.constraints).toEqual([]);
    work.write({ ".promptpilot/context.json": "{" });
    expect((await work.refusal("update_project_context", { changeNote: "x" })).code).toBe("invalid-context");
    expect(work.read(".promptpilot/context.json")).toBe("{");
  });
});

test("prompts carry the request verbatim, and the guidance recommends checks at the baseline", async () => {
  const work = await start({ spec: null });
  const text = async (name, args) => (await work.client.getPrompt({ name, arguments: args })).messages[0].content.text;
  for (const name of ["feature-development", "bug-fix", "ui-change", "refactor"])
    expect(await text(name, { request: "a <b> {{c}}" })).toContain("a <b> {{c}}");
  expect(await text("code-review", { specId: "s-1" })).toContain("s-1");
  expect(await resource(work, "agent-workflow")).toContain("record_baseline { runChecks: true }");
});
