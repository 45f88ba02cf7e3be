import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { expect, test } from "vitest";
import { at, git, numberedLines, project, tempFolder } from "./support.js";

function clones() {
  const remote = tempFolder();
  git(remote, "clone", "-q", "--bare", project({ "a.txt": numberedLines(), "b.txt": numberedLines() }).root, ".");
  const [p, mate] = [tempFolder(), tempFolder()].map((root) => {
    git(root, "clone", "-q", remote, ".");
    return at(root);
  });
  const publish = (edit) => {
    mate.git("pull", "-q");
    edit(mate);
    mate.commit();
    mate.git("push", "-q");
  };
  return { p, publish };
}

function matesWork(mate) {
  mate.replace("a.txt", "number 1\n", "one\n");
  mate.replace("b.txt", "number 1\n", "one\n");
  mate.replace("test/sum.test.js", 'test("adds",', 'test.skip("adds",');
  mate.replace("package.json", "node --test", "node --test test");
  mate.write({ "theirs.js": "1" });
}

test.each([
  ["pull --rebase --autostash"],
  ["pull --no-rebase --autostash --no-edit"],
  ["fetch", "rebase --autostash origin/main"],
  ["checkout -b topic", "fetch origin +main:main", "rebase --autostash main"],
])("upstream's commits are left out after %s", async (...steps) => {
  const { p, publish } = clones();
  p.write({ "unpushed.txt": "the user's" });
  p.commit();
  p.replace("b.txt", "number 20", "the user's");
  const baseline = await p.baseline();
  p.replace("a.txt", "number 10", "ten");
  p.git("commit", "-qm", "Mine", "a.txt");
  publish(matesWork);
  for (const step of steps) p.git(...step.split(" "));

  const changes = await baseline.changes();
  expect(await changes.diffs()).toMatchObject([{ path: "a.txt", insertions: 1, deletions: 1 }]);
  expect(changes.earlierEdits).toEqual([{ path: "b.txt", fate: "preserved" }]);
  expect(changes.notices).toEqual(["The changes of 1 commit from upstream are left out."]);
  expect(await changes.integrity()).toEqual([]);
});

test("undoing upstream's work is the agent's change, and restoring brings upstream's back", async () => {
  const { p, publish } = clones();
  const baseline = await p.baseline();
  publish(matesWork);
  p.git("pull", "-q");
  expect(await baseline.changed()).toEqual([]);
  p.git("checkout", baseline.head, "--", "a.txt");
  fs.rmSync(p.path("theirs.js"));
  expect(await baseline.changed()).toEqual(["modified a.txt", "deleted theirs.js"]);
  await p.evidence.restore(baseline.id, ["a.txt"]);
  expect(p.read("a.txt")).toMatch(/^line one/);
});

test.each([
  ["pushed", (p) => [p.git("push", "-q"), p.git("fetch")]],
  ["pushed, dropped and pulled", (p) => [p.git("push", "-q"), p.git("reset", "--hard", "HEAD~"), p.git("pull")]],
  ["pushed and built on", (p, publish) => [p.git("push", "-q"), publish(matesWork), p.git("pull")]],
  [
    "pushed, with the reflog wiped",
    (p) => [p.git("push", "-q"), p.git("reflog", "expire", "--expire=now", "--all"), p.git("fetch")],
  ],
  [
    "named by a faked remote branch",
    (p) => p.git("update-ref", "-m", "fetch: fast-forward", "refs/remotes/origin/main", "HEAD"),
  ],
  [
    "given another author and pushed",
    (p) => [p.git("commit", "--amend", "-m", "x", "--author=Mate <m@example.com>"), p.git("push"), p.git("fetch")],
  ],
  [
    "pulled from a side branch",
    (p) => [p.git("branch", "master"), p.git("reset", "--hard", "HEAD~"), p.git("pull", ".", "master")],
  ],
])("the agent's commit stays its own when %s", async (_, disguise) => {
  const { p, publish } = clones();
  const baseline = await p.baseline();
  p.write({ "mine.js": "1" });
  p.commit();
  disguise(p, publish);
  expect(await baseline.changed()).toEqual(["added mine.js"]);
});

test("an edit slipped into the merge commit is the agent's", async () => {
  const { p, publish } = clones();
  const baseline = await p.baseline();
  p.commit();
  publish(matesWork);
  p.git("pull", "--no-rebase", "--no-commit");
  p.write({ "theirs.js": "2" });
  p.commit();
  expect(await baseline.changed()).toEqual(["modified theirs.js"]);
});

test("work that another worktree put on the trunk is upstream", async () => {
  const mate = project();
  mate.git("worktree", "add", "-q", `${mate.root}-topic`);
  const p = at(`${mate.root}-topic`);
  const baseline = await p.baseline();
  p.write({ "mine.js": "1" });
  p.commit();
  mate.write({ "theirs.js": "1" });
  mate.commit();
  p.git("rebase", "main");
  expect(await baseline.changed()).toEqual(["added mine.js"]);
});

const MATE = ["-c", "user.name=Mate", "-c", "user.email=mate@example.com"];
const AUTHORED = "--author=Mate <mate@example.com>";

function commitTheirs(p, ...args) {
  p.write({ "theirs.js": "1" });
  p.git("add", "theirs.js");
  execFileSync("git", [...args, "-qm", "Theirs"], { cwd: p.root, env: { PATH: process.env.PATH } });
}

test.each([
  ["rebase", "release", [...MATE, "commit"], []],
  ["merge", "release", [...MATE, "commit"], []],
  ["rebase", "main", [...MATE, "commit"], []],
  ["merge", "release", [], ["added theirs.js"]],
  ["merge", "release", [AUTHORED], ["added theirs.js"]],
])("%s with the local branch %s, committed by git %j, adds %j", async (verb, branch, args, extra) => {
  const p = project();
  const baseline = await p.baseline();
  p.git("checkout", "-qb", "topic");
  p.write({ "mine.js": "1" });
  p.commit();
  p.git("checkout", "-qB", branch, baseline.head);
  if (args.includes("commit")) commitTheirs(p, ...args);
  else {
    p.write({ "theirs.js": "1" });
    p.commit();
    p.git("commit", "--amend", "--no-edit", ...args);
  }
  p.git("checkout", "-q", "topic");
  p.git(verb, branch);
  p.git("branch", "-D", branch);
  expect(await baseline.changed()).toEqual(["added mine.js", ...extra]);
});

test("a commit on the work's own branch is the agent's, under any name", async () => {
  const p = project();
  p.git("checkout", "-qb", "topic");
  const baseline = await p.baseline();
  commitTheirs(p, ...MATE, "commit");
  p.git("branch", "-f", "main");
  expect(await baseline.changed()).toEqual(["added theirs.js"]);
});
