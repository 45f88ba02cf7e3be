// `status`, `approve` and `prune`, across a repository's worktrees.
import fs from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import { project, READY, SUM_TEST } from "./project.js";

function withWorktree() {
  const main = project();
  const root = join(tempFolder(), "side");
  main.git("worktree", "add", "-q", "-b", "side", root);
  return { main, side: project({}, { root }) };
}

function stateOf({ root }) {
  const folder = join(root, ".git/plumbline");
  return fs.readdirSync(folder, { recursive: true }).map((path) => [path, fs.statSync(join(folder, path)).mtimeMs]);
}

test("status shows the work of every worktree and what waits, and changes nothing", async () => {
  const { main, side } = withWorktree();
  const specId = await side.spec();
  side.skip();
  const { workflowId } = await main.workflow();
  await main.task();

  const before = stateOf(main);
  const { work, plans } = await main.status();
  expect(work).toMatchObject([
    { id: workflowId, branch: "main" },
    { id: specId, branch: "side", verdict: "blocked", waiting: [{ kind: "marker-added" }] },
  ]);
  expect(plans).toMatchObject([{ tasks: { pending: 1 } }]);
  expect((await side.plumbline("status")).stdout).toMatch(/Waits for you: .*adds[\s\S]*plumbline approve/);
  expect(stateOf(main)).toEqual(before);
});

test("status names the command that clears what is to fix", async () => {
  const p = project();
  await p.spec();
  p.improve();
  expect((await p.plumbline("status")).stdout).toMatch(/To fix: [\s\S]*Run `plumbline verify`/);
  await p.verify("--depth checks");
  expect((await p.plumbline("status")).stdout).not.toMatch(/To fix|plumbline verify/);
});

test("approve shows each diff, takes a no and a yes, and ends on one line", async () => {
  const { main, side } = withWorktree();
  await side.spec();
  side.improve();
  side.skip();
  side.write({ "src/other.js": "export const other = 2;\n" });

  const { stdout } = await main.approve("n\ny\n");
  expect(stdout).toContain('+test.skip("adds"');
  expect(stdout).toContain("+export const other = 2;");
  expect(stdout.trimEnd().split("\n").at(-1)).toBe("Approved 1; 1 still waits.");
  expect((await main.approve("y\n")).stdout).toContain("Nothing else waits for you.");
  expect((await side.review()).verdict).toBe(READY);

  side.replace(SUM_TEST, 'test("adds zero"', 'test.skip("adds zero"');
  expect((await side.review()).verdict).toBe("blocked");
});

test("approve needs a terminal", async () => {
  const { exitCode, stderr } = await project().plumbline("approve", { stdin: "y\n" });
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining("needs-terminal")]);
});

test("prune removes finished work of every server, and keeps what is open", async () => {
  const { main, side } = withWorktree();
  const { workflowId } = await side.workflow();
  side.improve();
  await side.present();
  const closed = await main.spec();
  await main.call("promptpilot", "update_task_spec", { close: true });
  const open = await main.spec({ request: "Add thrice to src/sum.js" });

  const { stdout } = await project({}, { root: main.root, built: true }).plumbline("prune --days 0");
  for (const gone of [workflowId, closed]) expect(stdout).toContain(gone);
  expect(stdout).toContain("pipeline: ");
  expect((await main.status()).work).toMatchObject([{ id: open }]);
});
