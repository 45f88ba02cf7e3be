import fs from "node:fs";
import { join } from "node:path";
import { connect, tempFolder, writeFiles } from "@plumbline/server-kit/testing";
import fc from "fast-check";
import { countTokens } from "gpt-tokenizer";
import { describe, expect, test } from "vitest";
import { MOMENTS } from "../src/hook/clients.js";
import { eventOf } from "../src/hook/event.js";
import { append, conversation, project, SKIPPED_TEST, TEST } from "./conversation.js";
import { machine } from "./plumbline.js";

const containing = (text) => expect.stringContaining(text);

describe("before an edit", () => {
  test("a secret and a protected path are denied with the way on, also through a link", async () => {
    const cwd = project({}, { protectedPaths: ["app/(shop)/**"] });
    fs.symlinkSync(".env", join(cwd, "settings"));
    const agent = conversation(cwd, { target: "cli" });
    await agent.prompt();
    expect(await agent.denial(".env")).toMatch(/\.env: Protected.*tell the user/);
    expect(await agent.denial("settings")).toContain(".env");
    expect(await agent.denial("app/(shop)/page.js")).toContain("policy.protectedPaths");
    for (const path of ["src/sum.js", ".env.example", "../elsewhere/.env"])
      expect(await agent.denial(path)).toBe(undefined);
  });

  test("what the shell changed may be undone, and a conflict may be resolved outside the scope", async () => {
    const cwd = project({ "src/a.js": "", "src/b.js": "<<<<<<< HEAD\n" }, { stopDepth: "read" });
    const agent = conversation(cwd);
    await agent.prompt();
    const pilot = await connect("promptpilot", { cwd });
    await pilot.call("create_task_spec", { request: "Fix the sum", allowedFiles: ["src/sum.js"] });
    append(cwd, "src/a.js");
    expect(await agent.denial("src/a.js")).toContain("Outside");
    expect((await agent.stop()).reason).toContain("- src/a.js:1: Outside");
    expect([await agent.denial("src/a.js"), await agent.denial("src/b.js")]).toEqual([undefined, undefined]);
  });

  test("the answers follow the open spec", async () => {
    const cwd = project({ "src/other.js": "", "test/totals.test.js": TEST });
    const agent = conversation(cwd);
    const pilot = await connect("promptpilot", { cwd });
    await agent.prompt();
    expect(await agent.denial("src/other.js")).toBe(undefined);
    await pilot.call("create_task_spec", { request: "Fix the sum", allowedFiles: ["src/sum.js"] });
    for (const path of ["src/other.js", "src/new.js"]) {
      expect(await agent.denial(path)).toMatch(/Outside the allowed files.*allows: src\/sum\.js.*update_task_spec/);
    }
    for (const path of ["src/sum.js", "test/totals.test.js", "test/new.test.js"])
      expect(await agent.denial(path)).toBe(undefined);

    append(cwd, "src/sum.js");
    expect(await pilot.call("review_implementation", { runChecks: true })).toMatchObject({
      verdict: "ready-for-human-review",
    });
    await agent.stop();
    await agent.prompt("Now something else");
    expect(await agent.denial("src/other.js")).toBe(undefined);
  });
});

test("a read that the client reported satisfies the workflow's rule, unless it came after the edit", async () => {
  const cwd = project({ "src/late.js": "", "src/unread.js": "" });
  const agent = conversation(cwd);
  await agent.prompt();
  await agent.read("src/sum.js");
  const workflow = await connect("workflow", { cwd });
  await workflow.call("create_feature_workflow", { task: "Add a comment" });
  const targetFiles = ["src/sum.js", "src/late.js", "src/unread.js"];
  for (const path of targetFiles) append(cwd, path);
  await agent.read("src/late.js");
  const { files } = await workflow.call("validate_action", { action: "edit", targetFiles });
  expect(files.map(({ allowed }) => allowed)).toEqual([true, false, false]);
});

test("the start names the open work and the next step within 200 tokens, and is silent without any", async () => {
  const cwd = project();
  const context = async () =>
    (await conversation(cwd).hook("start", { source: "compact" })).hookSpecificOutput?.additionalContext;
  expect(await context()).toBe(undefined);
  const planning = await connect("planning", { cwd });
  await planning.call("set_goal", { title: "Ship sums", description: "Sums for all" });
  await planning.call("add_tasks", { tasks: [{ title: "Add sums" }] });
  expect(await context()).toMatch(/Ship sums.*get_tasks/);
  const request = `Fix the sum ${"𠜎🧮ꙮ".repeat(200)}`;
  await (await connect("promptpilot", { cwd })).call("create_task_spec", { request, allowedFiles: ["src/sum.js"] });
  const note = await context();
  expect(note).toMatch(/spec .*Fix the sum.*review_implementation/);
  expect(countTokens(note)).toBeLessThanOrEqual(200);
});

const claudeDenial = { hookSpecificOutput: expect.objectContaining({ permissionDecision: "deny" }) };
const patch = "*** Begin Patch\n*** Update File: src/sum.js\n*** Move to: .env\n*** End Patch";
const write = { tool_name: "Write", tool_input: { file_path: ".env" } };

test.each([
  ["codex", {}, { tool_name: "apply_patch", tool_input: { command: patch } }, claudeDenial, { decision: "block" }],
  ["gemini", {}, { ...write, tool_name: "write_file" }, { decision: "deny" }, { decision: "deny" }],
  [
    "copilot",
    {},
    { toolName: "create", toolArgs: '{"path":".env"}' },
    { permissionDecision: "deny" },
    { decision: "block" },
  ],
  [
    "cursor",
    {},
    write,
    { permission: "deny", agent_message: containing(".env") },
    { followup_message: containing("skip") },
  ],
  ["claude-code", { cursor_version: "3" }, write, { permission: "deny" }, { followup_message: containing("skip") }],
  [
    "claude-code",
    { timestamp: "2026-12-01T10:00:00Z", hook_event_name: "Any" },
    { tool_name: "create_file", tool_input: { filePath: ".env" } },
    claudeDenial,
    { hookSpecificOutput: expect.objectContaining({ decision: "block" }) },
  ],
])("--client %s with %j is answered in the caller's own form", async (client, common, edit, denied, sentBack) => {
  const cwd = project({}, { stopDepth: "read" });
  const hook = async (moment, input = {}) => {
    const place = client === "cursor" ? { workspace_roots: [tempFolder(), cwd], cwd } : { cwd };
    const stdin = JSON.stringify({ session_id: "s", ...place, ...common, ...input });
    const { exitCode, stdout } = await machine().plumbline(`hook --client ${client} --at ${moment}`, { stdin });
    expect(exitCode).toBe(0);
    return JSON.parse(stdout || "{}");
  };
  await hook("prompt");
  expect(await hook("edit", edit)).toMatchObject(denied);
  writeFiles(cwd, { "test/sum.test.js": SKIPPED_TEST });
  // Neither a subagent's end nor the user's interruption is the end of the work.
  expect([await hook("stop", { parentAgentId: "s" }), await hook("stop", { status: "aborted" })]).toEqual([{}, {}]);
  expect(await hook("stop")).toMatchObject(sentBack);
});

describe("a fault of ours", () => {
  const told = (cause) => ({
    systemMessage: expect.stringMatching(new RegExp(`^Plumbline could not check this: .*${cause}`)),
  });

  test("denies no edit, holds no agent, and is shown", async () => {
    const cwd = project({ "plumbline.config.json": '{ "polcy": {} }' });
    const agent = conversation(cwd, { target: "cli" });
    expect(await agent.prompt()).toEqual(told("polcy"));
    expect(await agent.hook("edit", write)).toEqual(told("polcy"));
    append(cwd, "src/sum.js");
    expect(await agent.stop()).toEqual(told("polcy"));
  });

  test.each([
    ["hook --at edit", "not JSON", "no JSON object"],
    ["hook --client copilot --at edit --bogus", "{}", "--bogus"],
  ])("`%s` with %s exits with 0", async (line, stdin, cause) => {
    const { exitCode, stdout } = await machine().plumbline(line, { stdin, target: "cli" });
    expect([exitCode, JSON.parse(stdout)]).toEqual([0, told(cause)]);
  });

  test("a turn whose beginning is unknown is not guessed at", async () => {
    const cwd = project();
    writeFiles(cwd, { "test/sum.test.js": SKIPPED_TEST });
    expect(await conversation(cwd).stop()).toEqual({ systemMessage: containing("not checked") });
  });
});

test("a folder that is no project is left alone", async () => {
  const cwd = tempFolder();
  const agent = conversation(cwd);
  expect([await agent.prompt(), await agent.denial(".env"), await agent.stop()]).toEqual([{}, undefined, {}]);
  expect(fs.readdirSync(cwd)).toEqual([]);
});

test("any JSON object is an event", () => {
  const names = [
    "cwd",
    "workspace_roots",
    "tool_input",
    "toolArgs",
    "background_tasks",
    "prompt",
    "session_id",
    "status",
  ];
  const input = fc.dictionary(fc.constantFrom(...names), fc.jsonValue({ maxDepth: 2 }));
  const isEvent = (moment, fields) => {
    const { folders, conversationId } = eventOf(moment, { tool_name: "Edit", ...fields }, { cwd: "/project", env: {} });
    return folders.length > 0 && conversationId.length > 0;
  };
  fc.assert(fc.property(fc.constantFrom(...MOMENTS), input, isEvent), { seed: 1, numRuns: 300 });
});
