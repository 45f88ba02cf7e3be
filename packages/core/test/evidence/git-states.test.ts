import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { matchSimilar } from "../../src/evidence/baseline/renames.js";
import { at, git, numberedLines, project, tempFolder } from "./support.js";

const FILES = { "a.txt": numberedLines(), "b.txt": numberedLines().replaceAll("line", "row") };

function clones() {
  const remote = tempFolder();
  git(remote, "clone", "-q", "--bare", project(FILES).root, ".");
  const [p, mate] = [tempFolder(), tempFolder()].map((root) => {
    git(root, "clone", "-q", remote, ".");
    return at(root);
  });
  const publish = (edit) => {
    edit(mate);
    mate.write({ "theirs.js": "1" });
    mate.commit();
    mate.git("push", "-q", "--force");
  };
  return { p, publish };
}

const conflicts = (p, line) => expect(() => p.git(...line.split(" "))).toThrow();
const summary = async (baseline) =>
  (await baseline.changes()).files.map(({ path, unclearOrigin }) => (unclearOrigin ? `${path}?` : path));

function theirEdits(mate) {
  mate.replace("a.txt", "number 5\n", "theirs\n");
  mate.replace("test/sum.test.js", 'test("adds",', 'test.skip("adds",');
}

describe("while git has stopped for a conflict", () => {
  test.each(["pull --no-rebase", "pull --rebase", "cherry-pick origin/main"])("in %s", async (command) => {
    const { p, publish } = clones();
    const baseline = await p.baseline();
    p.replace("a.txt", "number 5\n", "mine\n");
    p.commit();
    publish(theirEdits);
    p.git("fetch");
    conflicts(p, command);
    expect((await baseline.changes()).conflicts).toEqual(["a.txt"]);
    await expect(p.evidence.restore(baseline.id, ["a.txt"])).rejects.toMatchObject({ code: "not-restorable" });

    p.write({ "a.txt": FILES["a.txt"].replace("number 5\n", "mine and theirs\n") });
    p.git("add", "a.txt");
    expect([await summary(baseline), await baseline.findings()]).toEqual([["a.txt"], []]);
    expect(await p.evidence.restore(baseline.id, ["theirs.js"])).toMatchObject([{ action: "unchanged" }]);
    p.git("commit", "--no-edit");
    expect([await summary(baseline), await baseline.findings()]).toEqual([["a.txt"], []]);
  });

  test("a conflict between the user's commit and upstream's is the agent's only where it writes new lines", async () => {
    const { p, publish } = clones();
    p.replace("a.txt", "number 5\n", "the user's\n");
    p.commit();
    const baseline = await p.baseline();
    publish(theirEdits);
    conflicts(p, "pull --no-rebase");
    expect(await summary(baseline)).toEqual([]);

    p.write({ "a.txt": p.read("a.txt").replace(/^[<=>]{7}.*\n/gm, "") });
    expect(await baseline.changes()).toMatchObject({ files: [], conflicts: [] });
    p.replace("a.txt", "number 15", "slipped in");
    expect(await summary(baseline)).toEqual(["a.txt?"]);
  });

  test.each(["--merge", "--apply"])(
    "what rebase %s has yet to put back is neither undone nor lost",
    async (backend) => {
      const { p, publish } = clones();
      p.replace("a.txt", "number 5\n", "the user's\n");
      p.commit();
      p.write({ "later.js": "1" });
      p.commit();
      p.replace("b.txt", "number 1\n", "uncommitted\n");
      const baseline = await p.baseline();
      publish(theirEdits);
      p.git("fetch");
      conflicts(p, `rebase ${backend} --autostash origin/main`);
      expect(await baseline.changes()).toMatchObject({
        files: [],
        earlierEdits: [{ path: "b.txt", fate: "preserved" }],
        operation: { command: "rebase", replaying: {} },
      });
    },
  );

  test("a revert is the agent's own change", async () => {
    const p = project(FILES);
    p.replace("b.txt", "number 5\n", "five\n");
    p.commit();
    const baseline = await p.baseline();
    p.git("revert", "--no-commit", "HEAD");
    expect(await summary(baseline)).toEqual(["b.txt"]);
  });
});

test.each(["upstream", "the user"])("a merge carries edits to a file that %s moved", async (mover) => {
  const { p, publish } = clones();
  const move = (side) => side.git("mv", "a.txt", "moved.txt");
  const edit = (side) => side.replace("a.txt", "number 5\n", "five\n");
  (mover === "upstream" ? edit : move)(p);
  p.commit();
  const baseline = await p.baseline();
  publish(mover === "upstream" ? move : edit);
  p.git("pull", "--no-rebase", "--no-commit");
  expect(await summary(baseline)).toEqual([]);
});

test.each([
  "merge --no-ff --no-commit side",
  "merge side",
  "merge --squash side",
  "cherry-pick side",
  "cherry-pick -n side",
])("after %s, a branch under the same name that nobody verified is unclear", async (command) => {
  const p = project();
  const baseline = await p.baseline();
  p.git("worktree", "add", "-qb", "side", `${p.root}-side`);
  const sibling = at(`${p.root}-side`);
  sibling.write({ "theirs.js": "1" });
  sibling.commit();
  p.write({ "mine.js": "2" });
  p.git(...command.split(" "));
  expect(await summary(baseline)).toEqual(["mine.js", "theirs.js?"]);
});

test("what a force-push took away is unclear", async () => {
  const { p, publish } = clones();
  publish((mate) => mate.write({ "withdrawn.js": "0" }));
  p.git("pull");
  const baseline = await p.baseline();
  p.write({ "mine.js": "2" });
  p.commit();
  publish((mate) => mate.git("reset", "--hard", "HEAD~"));
  p.git("pull", "--rebase");
  expect(await summary(baseline)).toEqual(["mine.js", "withdrawn.js?"]);
});

test("the agent's own side branch stays its own, however it is taken in", async () => {
  const p = project();
  const baseline = await p.baseline();
  p.git("checkout", "-qb", "side");
  p.write({ "mine.js": "1" });
  p.commit();
  for (const command of ["merge --no-ff --no-commit side", "merge --squash side", "cherry-pick -x side"]) {
    p.git("checkout", "-qfB", "main", baseline.head);
    p.git(...command.split(" "));
    expect(await summary(baseline)).toEqual(["mine.js"]);
  }
});

test("what a stash from before the work held is unclear, and the agent's own stash is not", async () => {
  const p = project(FILES);
  p.replace("a.txt", "number 5\n", "the user's\n");
  p.write({ "draft.txt": "the user's" });
  p.git("stash", "-u");
  const baseline = await p.baseline();
  p.replace("b.txt", "number 5\n", "mine\n");
  p.git("stash");
  p.git("stash", "pop");
  expect(await summary(baseline)).toEqual(["b.txt"]);
  p.git("stash", "pop");
  expect(await summary(baseline)).toEqual(["a.txt?", "b.txt", "draft.txt?"]);
});

test("a switch of branch changes nothing, and the work goes along", async () => {
  const p = project();
  p.git("checkout", "-qb", "other");
  p.write({ "only-there.js": "1" });
  p.commit();
  p.git("checkout", "-q", "main");
  p.write({ "test/only-here.test.js": 'test("a", () => assert(1));' });
  p.commit();
  const baseline = await p.baseline();
  p.write({ "mine.js": "2" });
  p.git("checkout", "-q", "other");
  expect(await summary(baseline)).toEqual(["mine.js"]);
  p.commit();
  expect([await summary(baseline), await baseline.findings()]).toEqual([["mine.js"], []]);
  p.git("merge", "--no-edit", "main");
  expect(await summary(baseline)).toEqual(["mine.js"]);
});

test("starting, widening, narrowing and ending a sparse checkout change nothing", async () => {
  const p = project({ "web/a.js": "1", "web/test/a.test.js": 'test("a", () => assert(1));', "docs/a.md": "" });
  const whole = await p.baseline();
  p.git("sparse-checkout", "set", "src", "test");
  const narrow = await p.baseline();
  for (const step of ["add web", "set src test docs", "disable"]) {
    p.git("sparse-checkout", ...step.split(" "));
    expect([await summary(whole), await summary(narrow)]).toEqual([[], []]);
  }
  p.write({ "web/a.js": "2" });
  expect(await narrow.changed()).toEqual(["modified web/a.js"]);
});

test("any number of moved and edited files are renames", async () => {
  const module = (at, from) => `import { a } from "${from}";\n\nexport const value${at} = a + ${at};\n`;
  const modules = (folder, from) =>
    Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`${folder}/m${at}.js`, module(at, from)]));
  const p = project(modules("old", "./a.js"));
  const baseline = await p.baseline();
  fs.rmSync(p.path("old"), { recursive: true });
  p.write(modules("new", "../a.js"));
  const deleted = (await baseline.changes()).files.filter(({ status }) => status === "deleted");
  expect(deleted.map(({ renamedTo }) => renamedTo)).toEqual(deleted.map(({ path }) => path.replace("old", "new")));
  expect(deleted).toHaveLength(300);
});

test("files made from one template are matched one to one, and unlike files are not", () => {
  const files = (name, text) => new Map(Array.from({ length: 200 }, (_, at) => [`${name}${at}`, text]));
  expect(new Set(matchSimilar(files("a", "x\ny\nz"), files("b", "x\ny\nw")).values()).size).toBe(200);
  expect(matchSimilar(files("a", "x\ny\nz"), files("a/a", "x\nv\nw")).size).toBe(0);
});
