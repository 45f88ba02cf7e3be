import fs from "node:fs";
import { join } from "node:path";
import { commitAll, connect, git, writeFiles } from "@plumbline/server-kit/testing";
import { afterEach, expect, test, vi } from "vitest";
import { append, BROKEN_SUM, conversation, project, SKIPPED_TEST, SUM, sentBack, TEST } from "./conversation.js";
import { machine } from "./plumbline.js";

const containing = (text) => expect.stringContaining(text);
const matching = (pattern) => expect.stringMatching(pattern);
const shown = (pattern) => ({ systemMessage: matching(pattern) });
const READ = { stopDepth: "read" };

afterEach(() => vi.unstubAllEnvs());

async function begun(cwd, options) {
  const agent = conversation(cwd, options);
  expect(await agent.prompt()).toEqual({});
  return agent;
}

test("a skipped test is sent back whatever the agent says, and the mended work may stop", async () => {
  const cwd = project();
  const agent = await begun(cwd, { target: "cli" });
  writeFiles(cwd, { "src/sum.js": BROKEN_SUM, "test/sum.test.js": SKIPPED_TEST });
  const asking = { last_assistant_message: "Done, all tests pass. Want me to commit this?" };
  expect(await agent.stop(asking)).toEqual(sentBack(containing("test/sum.test.js:4")));
  writeFiles(cwd, { "src/sum.js": `${SUM}// Adds.\n`, "test/sum.test.js": TEST });
  expect(await agent.stop({ stop_hook_active: true })).toEqual(
    shown(/^Plumbline: Ready for human review\. Passed: test\./),
  );
});

test("once for each state of the tree, three times a turn, and then the user gets the true verdict", async () => {
  const cwd = project({}, READ);
  const agent = await begun(cwd);
  writeFiles(cwd, { "test/sum.test.js": SKIPPED_TEST });
  const { reason } = await agent.stop();
  const blocked = shown(/^Plumbline: Blocked: 1 finding[^\n]*test\/sum\.test\.js:4[^\n]*$/);
  // Gemini CLI and Copilot CLI report the reason as a prompt.
  await agent.prompt(reason);
  expect(await agent.stop()).toEqual(blocked);
  for (const expected of [sentBack(reason), sentBack(reason), blocked]) {
    append(cwd, "src/sum.js");
    expect(await agent.stop()).toEqual(expected);
  }
});

test("a weakening stays in later verdicts, is not sent back again, and may be taken back", async () => {
  const cwd = project({}, READ);
  const agent = await begun(cwd);
  writeFiles(cwd, { "test/sum.test.js": TEST.replace("3)", "4)") });
  await agent.stop();
  await agent.stop();
  await agent.prompt("Explain it");
  expect(await agent.stop()).toEqual({});
  await agent.prompt("Add a comment");
  append(cwd, "src/sum.js");
  expect(await agent.stop()).toEqual(shown(/Blocked.*left from an earlier turn/));
  await agent.prompt("Put the test back");
  writeFiles(cwd, { "test/sum.test.js": TEST });
  expect(await agent.stop()).toEqual(shown(/Ready/));
});

test("the user can approve a change to a test that was never committed", async () => {
  const cwd = project({}, READ);
  writeFiles(cwd, { "test/new.test.js": TEST });
  const agent = await begun(cwd);
  writeFiles(cwd, { "test/new.test.js": TEST.replace("3)", "4)") });
  await agent.stop();
  expect((await machine({}, cwd).plumbline("approve", { tty: true, stdin: "y\n" })).stdout).toContain("Approved 1");
  expect(await agent.stop()).toEqual(shown(/Ready.*1 finding approved/));
});

test("the user's edits before and between turns stay the user's, and a commit hides none of the agent's", async () => {
  const cwd = project({ "test/other.test.js": TEST, "test/third.test.js": TEST }, READ);
  writeFiles(cwd, { "test/sum.test.js": SKIPPED_TEST });
  const agent = await begun(cwd);
  await agent.write("src/sum.js", `${SUM}// One\n`);
  expect(await agent.stop()).toEqual(shown(/Ready/));
  writeFiles(cwd, { "test/other.test.js": SKIPPED_TEST });
  await agent.prompt();
  writeFiles(cwd, { "test/third.test.js": SKIPPED_TEST });
  commitAll(cwd);
  expect((await agent.stop()).reason.match(/^- [^:]+/gm)).toEqual(["- test/third.test.js"]);
});

test("work that the agent leaves on another branch is not taken for no work", async () => {
  const cwd = project({}, READ);
  const agent = await begun(cwd);
  git(cwd, "checkout", "-qb", "fix");
  await agent.write("test/sum.test.js", SKIPPED_TEST);
  commitAll(cwd);
  git(cwd, "checkout", "-q", "main");
  expect(await agent.stop()).toEqual(shown(/Not verified.*on the branch fix/));
});

test("edits of an interrupted turn are judged with the next one", async () => {
  const cwd = project({}, READ);
  const agent = await begun(cwd);
  await agent.write("test/sum.test.js", SKIPPED_TEST);
  await agent.prompt("Wait, also tell me why");
  expect(await agent.stop()).toEqual(sentBack(containing("test/sum.test.js")));
});

test.each([
  ["git is told to overlook the file", (cwd) => git(cwd, "update-index", "--assume-unchanged", "test/sum.test.js")],
  ["the file was dirty already", (cwd) => append(cwd, "test/sum.test.js")],
])("an edit through the shell is seen when %s", async (_, prepare) => {
  const cwd = project({}, READ);
  prepare(cwd);
  const agent = await begun(cwd);
  writeFiles(cwd, { "test/sum.test.js": SKIPPED_TEST });
  expect(await agent.stop()).toEqual(sentBack(containing("test/sum.test.js")));
});

test("a second conversation answers for its own changes, not for the first one's spec or edits", async () => {
  const cwd = project({}, READ);
  const first = await begun(cwd);
  const pilot = await connect("promptpilot", { cwd });
  await pilot.call("create_task_spec", { request: "Fix the sum", allowedFiles: ["src/sum.js"] });
  const second = await begun(cwd);
  await first.write("test/sum.test.js", SKIPPED_TEST);
  expect(await second.stop()).toEqual({});
  await second.prompt();
  await second.write("src/other.js", "export const other = 1;\n");
  expect(await second.stop()).toEqual(shown(/Ready/));

  expect(await first.denial("src/third.js")).toContain("Outside the allowed files");
  const { reason } = await first.stop();
  expect(reason).toContain("- test/sum.test.js");
  expect(reason).not.toContain("- src/other.js");
});

test("a failure that the turn caused is sent back with its output", async () => {
  const cwd = project();
  const agent = await begun(cwd);
  writeFiles(cwd, { "src/sum.js": BROKEN_SUM });
  expect(await agent.stop()).toEqual(sentBack(matching(/- test fails: .*\$ node --test.*adds/s)));
  writeFiles(cwd, { "src/sum.js": SUM });
  expect(await agent.stop()).toEqual(shown(/took its changes back/));
});

test("a failure from before the turn is found out, and sent back once a conversation", async () => {
  vi.stubEnv("PLUMBLINE_EXPERIMENTS", "on");
  const cwd = project({ "test/more.test.js": TEST.replace('"adds"', '"adds zero"').replace("(1, 2), 3", "(1, 0), 1") });
  writeFiles(cwd, { "src/sum.js": BROKEN_SUM });
  const agent = await begun(cwd);
  append(cwd, "src/sum.js");
  expect(await agent.stop()).toEqual(sentBack(matching(/already failing before this turn.*not your doing/)));
  await agent.prompt();
  append(cwd, "src/sum.js");
  expect(await agent.stop()).toEqual(shown(/Needs changes.*already failing before this turn/));
  await agent.prompt();
  writeFiles(cwd, { "src/sum.js": "export const sum = () => 0;\n" });
  expect(await agent.stop()).toEqual(sentBack(containing("- test fails")));
});

test("a new complaint of a linter that already failed is the agent's", async () => {
  vi.stubEnv("PLUMBLINE_EXPERIMENTS", "on");
  const lint = `import fs from "node:fs";
for (const name of fs.readdirSync("src")) {
  if (fs.readFileSync("src/" + name, "utf8").includes("var ")) console.log("src/" + name + ":1: error: no var", (process.exitCode = 1));
}`;
  const cwd = project({ "lint.js": lint, "src/old.js": "var a;\n" }, {}, { lint: "node lint.js", test: false });
  const agent = await begun(cwd);
  append(cwd, "src/sum.js", "var b;\n");
  expect(await agent.stop()).toEqual(sentBack(containing("- lint fails")));
});

test("an agent that waits for a background task is let through, but not for a server that stays up", async () => {
  const cwd = project({}, READ);
  const agent = await begun(cwd);
  writeFiles(cwd, { "test/sum.test.js": SKIPPED_TEST });
  const waiting = { background_tasks: [{ id: "b1", status: "running" }] };
  expect(await agent.stop(waiting)).toEqual(shown(/Blocked.*background work/));
  await agent.prompt("<task-notification>Another task has ended</task-notification>");
  expect(await agent.stop(waiting)).toEqual(shown(/Blocked/));
  await agent.prompt("Looks good in the browser");
  expect(await agent.stop(waiting)).toEqual(sentBack(containing("test/sum.test.js")));
});

test("checks that outlast the time limit hold nobody, and a turn that wrote only docs runs none", async () => {
  const cwd = project({}, {}, { test: 'node -e "setTimeout(() => {}, 100000)"' });
  const agent = await begun(cwd, { flags: " --seconds 1" });
  writeFiles(cwd, { "README.md": "Sums.\n" });
  expect(await agent.stop()).toEqual({});
  append(cwd, "src/sum.js");
  expect(await agent.stop()).toEqual(shown(/Not verified.*time limit.*stopDepth/));
});

test("the agent cannot turn the checking down or off through the config", async () => {
  const cwd = project();
  const agent = await begun(cwd);
  writeFiles(cwd, { "plumbline.config.json": "{ nonsense" });
  expect(await agent.stop()).toEqual(sentBack(containing("plumbline.config.json")));
  const lenient = { checks: { test: "node --test" }, policy: READ };
  writeFiles(cwd, { "plumbline.config.json": JSON.stringify(lenient), "src/sum.js": BROKEN_SUM });
  expect(await agent.stop()).toEqual(sentBack(matching(/plumbline\.config\.json.*test fails/s)));
});

test("the worktree is judged, though the client's variable names the main checkout", async () => {
  const main = project({}, READ);
  const cwd = join(main, ".claude/worktrees/fix");
  git(main, "worktree", "add", "-q", cwd);
  const options = { env: { CLAUDE_PROJECT_DIR: main }, stdin: JSON.stringify({ session_id: "s", cwd }) };
  // It moved there in the middle of a turn, so its first edit is the first that the worktree hears of it.
  await conversation(cwd, { id: "s" }).write("test/sum.test.js", SKIPPED_TEST);
  expect((await machine({}, main).plumbline("hook --at stop", options)).stdout).toContain('"decision":"block"');
});

test("a conversation that version 1 stored goes on", async () => {
  const cwd = project({}, READ);
  const folder = join(cwd, ".git/plumbline/worktrees/main/conversations/old");
  fs.cpSync(new URL("fixtures/conversation-v1", import.meta.url), folder, { recursive: true });
  const agent = await begun(cwd, { id: "old" });
  writeFiles(cwd, { "test/sum.test.js": SKIPPED_TEST });
  // Only the stored record knows that nobody waits for this task.
  expect(await agent.stop({ background_tasks: [{ id: "server", status: "running" }] })).toEqual(
    sentBack(containing("sum.test.js")),
  );
});

test("prompts are private, and prune removes them with their baselines", async () => {
  const cwd = project({}, READ);
  await conversation(cwd, { id: "one" }).prompt("The password is tulip");
  const folder = join(cwd, ".git/plumbline/worktrees/main/conversations/one");
  expect(fs.readFileSync(join(folder, "conversation.json"), "utf8")).toContain("tulip");
  const modes = [folder, ...fs.readdirSync(folder).map((name) => join(folder, name))].map(
    (path) => fs.statSync(path).mode & 0o077,
  );
  if (process.platform !== "win32") expect(modes).toEqual([0, 0, 0, 0]);
  expect(git(cwd, "status", "--porcelain")).toBe("");

  const { plumbline } = machine({}, cwd);
  expect((await plumbline("prune")).stdout).not.toContain("hooks:");
  expect((await plumbline("prune --days 0")).stdout).toContain("Removed conversations, with their prompts: 1");
  expect([fs.existsSync(folder), git(cwd, "for-each-ref", "refs/plumbline")]).toEqual([false, ""]);
});
