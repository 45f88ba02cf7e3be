import { join } from "node:path";
import { openWorkspace } from "@plumbline/core/node";
import { openPlan, workspaceChecks } from "@plumbline/core/planning";
import { commitAll, git, tempFolder, tempRepo, writeFiles } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";

const WARNING = "this worktree lacks the work of Writer";

function planIn(root) {
  const workspace = openWorkspace(root);
  return openPlan(workspace.shared.log, { checks: workspaceChecks(workspace) });
}

/** Ann does the first task in a worktree of her own, and the second waits for it in the main one. */
async function afterFirstTask({ commits }) {
  const main = tempRepo({ "a.txt": "a\n", "old.txt": "" });
  const hers = join(tempFolder(), "ann");
  git(main, "worktree", "add", "-q", "-b", "writer", hers);
  await planIn(main).addTasks([{ title: "Writer" }, { title: "Button", description: "Blue", dependsOn: ["Writer"] }]);
  const [{ id }] = (await planIn(main).document()).tasks;
  await planIn(hers).claimTask("ann");
  writeFiles(hers, { "src/cśv.js": "csv\n" });
  git(hers, "rm", "-q", "old.txt");
  if (commits) commitAll(hers);
  await planIn(hers).updateStatuses([{ taskId: id, status: "completed", note: "Call toCsv(rows)." }], "ann");
  return { main, hers, claim: (root = main) => planIn(root).claimTask("bob") };
}

test("a completion records its branch, commit and files, and the next claimant is told", async () => {
  const { main, hers, claim } = await afterFirstTask({ commits: true });
  const commit = git(hers, "rev-parse", "HEAD");
  const document = await planIn(main).document();
  expect(document.tasks[0].completion).toEqual({
    branch: "writer",
    commit,
    files: ["old.txt", "src/cśv.js"],
    file_count: 2,
  });
  const reply = await claim();
  expect(reply).toContain("  Blue\n");
  expect(reply).toContain(
    `completed on writer at ${commit.slice(0, 7)}; changed old.txt, src/cśv.js; note: Call toCsv(rows).`,
  );
  expect(reply).toContain(WARNING);
  expect(await planIn(tempRepo()).import(JSON.stringify(document))).toContain("Imported 2 tasks");
});

test.each([
  ["merged", ["merge", "-q", "--no-edit", "writer"]],
  ["picked", ["cherry-pick", "writer"]],
  ["squashed", ["merge", "--squash", "writer"]],
])("there is no warning once the work is %s, even after later edits", async (_, command) => {
  const { main, claim } = await afterFirstTask({ commits: true });
  writeFiles(main, { "b.txt": "" });
  commitAll(main);
  git(main, ...command);
  writeFiles(main, { "c.txt": "" });
  commitAll(main);
  writeFiles(main, { "src/cśv.js": "better\n" });
  expect(await claim()).not.toContain("Warning");
});

test("uncommitted work is in its own worktree, and elsewhere only once it is committed and merged", async () => {
  const { main, hers, claim } = await afterFirstTask({ commits: false });
  expect(await claim()).toMatch(/lacks the work of Writer.*not committed/);
  const again = async (root) => planIn(root).claimTask("bob", (await planIn(root).document()).tasks[1].id);
  writeFiles(hers, { "src/cśv.js": "polished\n" });
  expect(await again(hers)).not.toContain("Warning");
  commitAll(hers);
  expect(await again(main)).toContain(WARNING);
  git(main, "merge", "-q", "writer");
  expect(await again(main)).not.toContain("Warning");
});

test("undoing a completion takes its record back", async () => {
  const { main } = await afterFirstTask({ commits: true });
  await planIn(main).undoChange(undefined, "ann");
  expect((await planIn(main).document()).tasks[0]).not.toHaveProperty("completion");
});

test("a reply names what an empty value cleared", async () => {
  const { main } = await afterFirstTask({ commits: false });
  const plan = planIn(main);
  const [first, second] = (await plan.document()).tasks;
  expect(await plan.modifyTask(second.id, { description: "", dependsOn: [] })).toContain(
    "Cleared: description, dependencies.",
  );
  expect(await plan.updateStatuses([{ taskId: first.id, status: "completed", note: "" }])).toContain("Cleared: note.");
});
