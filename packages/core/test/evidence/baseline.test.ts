import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { at, git, NODE_PROJECT, numberedLines, project, tempFolder, tempRepo } from "./support.js";

test("lists commits, both sides of renames and deletions, with diffs", async () => {
  const p = project({ "a.txt": numberedLines(), "b.txt": "b\n", "c.txt": "c\n", "logo.png": Buffer.from([0, 1]) });
  const baseline = await p.baseline();
  p.git("mv", "a.txt", "moved.txt");
  p.replace("moved.txt", "number 3", "three");
  p.git("mv", "b.txt", "same.txt");
  p.commit();
  fs.rmSync(p.path("c.txt"));
  p.write({ "logo.png": Buffer.from([0, 2]), "src/sum.js": "exports.sum = () => 3;\n" });

  const changes = await baseline.changes();
  expect(changes.files).toMatchObject([
    { path: "a.txt", status: "deleted", renamedTo: "moved.txt" },
    { path: "b.txt", status: "deleted", renamedTo: "same.txt" },
    { path: "c.txt", status: "deleted", hash: "" },
    { path: "logo.png", status: "modified" },
    { path: "moved.txt", status: "added", renamedFrom: "a.txt" },
    { path: "same.txt", status: "added", renamedFrom: "b.txt" },
    { path: "src/sum.js", status: "modified" },
  ]);
  expect(await changes.texts("c.txt")).toEqual({ before: "c\n", after: undefined });
  expect(await changes.diffs(["logo.png"])).toMatchObject([{ patch: expect.stringContaining("binary") }]);
  const [diff] = await changes.diffs(["src/sum.js"]);
  expect(diff).toMatchObject({ insertions: 1, deletions: 1 });
  fs.writeFileSync(p.path("undo.patch"), diff.patch);
  p.git("apply", "-R", "undo.patch");
  expect(p.read("src/sum.js")).toBe(NODE_PROJECT["src/sum.js"]);
});

test("alters nothing of the user's, and survives amend, gc and clean", async () => {
  const p = project();
  p.write({ "staged.txt": "s", "draft.txt": "mine\n" });
  p.git("add", "staged.txt");
  const state = () => [
    fs.readFileSync(p.path(".git/index")),
    p.git("branch", "-av"),
    p.git("stash", "list"),
    fs.readdirSync(p.root),
  ];
  const before = state();
  const baseline = await p.baseline();
  await baseline.findings();
  expect(state()).toEqual(before);
  expect(baseline).toMatchObject({
    head: p.git("rev-parse", "HEAD"),
    branch: "main",
    dirtyFiles: ["draft.txt", "staged.txt"],
  });

  p.write({ "src/sum.js": "other" });
  p.git("commit", "-qa", "--amend", "-m", "Other");
  p.git("reflog", "expire", "--expire=now", "--all");
  p.git("gc", "-q", "--prune=now");
  p.git("clean", "-qfdx");
  expect(await baseline.changed()).toEqual(["deleted draft.txt", "modified src/sum.js"]);
  await p.evidence.restore(baseline.id, ["draft.txt", "src/sum.js"]);
  expect([p.read("draft.txt"), p.read("src/sum.js")]).toEqual(["mine\n", NODE_PROJECT["src/sum.js"]]);

  await p.evidence.discard(baseline.id);
  expect(p.git("for-each-ref", "refs/plumbline")).toBe("");
  await expect(baseline.changes()).rejects.toMatchObject({ code: "baseline-unreadable" });
});

test("ignored secrets and protected paths are watched by hash, and other ignored files are not", async () => {
  const p = project({ ".gitignore": ".env\nprivate/\ndist/\n*.local\n" });
  const old = {
    ".env": "TOKEN=hunter2",
    "private/deep/a.key": "k",
    "private/notes": "n",
    "dist/keep/a": "1",
    "a.local": "1",
    "b.local": "1",
  };
  p.write(old);
  const baseline = await p.baseline({ protectedPaths: ["dist/keep/**"] });
  p.write({ ".env": old[".env"] });
  expect(await baseline.changed({ protectedPaths: ["*.local"] })).toEqual([]);

  p.write({ ".env": "TOKEN=changed", "private/notes": "m", "dist/keep/a": "2", "a.local": "2", "private/new.js": "" });
  fs.rmSync(p.path("private/deep/a.key"));
  expect(await baseline.changed({ protectedPaths: ["*.local"] })).toEqual([
    "modified .env",
    "modified a.local",
    "modified dist/keep/a",
    "deleted private/deep/a.key",
  ]);
  expect(JSON.stringify(await (await baseline.changes()).diffs())).not.toContain("TOKEN");
  const stored = fs
    .readdirSync(p.path(".git/plumbline"), { recursive: true })
    .map((name) => p.path(`.git/plumbline/${name}`));
  expect(stored.filter((file) => fs.statSync(file).isFile() && fs.readFileSync(file).includes("hunter2"))).toEqual([]);
  await expect(p.evidence.restore(baseline.id, [".env"])).rejects.toMatchObject({ code: "not-restorable" });
});

test("a file that only becomes ignored, or stops being so, is no change", async () => {
  const p = project({ ".gitignore": "old.js\n" });
  p.write({ "old.js": "1", "mine.js": "2" });
  const baseline = await p.baseline();
  p.write({ ".gitignore": "mine.js\nbuild/\n", "build/app.js": "" });
  expect(await baseline.changed()).toEqual(["modified .gitignore"]);
});

test("git's hooks and config count, but not what branching writes there", async () => {
  const p = project();
  const baseline = await p.baseline();
  p.git("checkout", "-qb", "topic", "--track", "main");
  expect(await baseline.changed()).toEqual([]);
  p.git("config", "core.hooksPath", "elsewhere");
  p.write({ ".git/hooks/pre-commit": "exit 0" });
  expect(await baseline.changed()).toEqual(["modified .git/config", "added .git/hooks/pre-commit"]);
});

test("everyday settings and a new remote are no change, but another address for a remote is", async () => {
  const p = project();
  p.git("remote", "add", "origin", "../origin.git");
  const baseline = await p.baseline();
  p.git("remote", "add", "fork", "../fork.git");
  for (const key of ["user.name", "pull.rebase", "commit.gpgsign"]) p.git("config", key, "false");
  expect(await baseline.changed()).toEqual([]);
  p.git("remote", "set-url", "origin", "../other.git");
  expect(await baseline.changed()).toEqual(["modified .git/config"]);
});

test.skipIf(process.platform === "win32")("a protected glob covers a name with a line break", async () => {
  const p = project({ ".gitignore": "vault/" });
  const baseline = await p.baseline({ protectedPaths: ["vault/**"] });
  p.write({ "vault/a\nb.txt": "1" });
  expect(await baseline.changed()).toEqual(["added vault/a\nb.txt"]);
});

test("a huge untracked file is hashed, not copied", async () => {
  const p = project();
  p.write({ "data.bin": Buffer.alloc(11 * 1024 * 1024, 1) });
  const baseline = await p.baseline();
  expect(baseline.notices).toEqual([expect.stringContaining("data.bin")]);
  fs.appendFileSync(p.path("data.bin"), "x");
  expect(await baseline.fates()).toEqual({ "data.bin": "lost" });
  await expect(p.evidence.restore(baseline.id, ["data.bin"])).rejects.toMatchObject({ code: "not-restorable" });
});

test("with no baseline, changes are those since HEAD", async () => {
  const p = project();
  p.write({ ".env": "A=1", "src/sum.js": "" });
  expect((await p.evidence.changes(undefined)).files).toMatchObject([{ path: "src/sum.js" }]);
  await expect(at(tempFolder()).evidence.changes(undefined)).rejects.toMatchObject({ code: "no-baseline" });
});

describe("works in", () => {
  const init = (...args) => {
    const root = tempFolder(NODE_PROJECT);
    git(root, "init", "-q", ...args);
    return root;
  };
  const nested = (prefix) =>
    Object.fromEntries(Object.entries(NODE_PROJECT).map(([path, text]) => [prefix + path, text]));
  const linked = () => {
    const root = `${tempFolder()}/linked`;
    git(tempRepo(NODE_PROJECT), "worktree", "add", "-q", root);
    return root;
  };
  const odd = [
    "-rf",
    "a b",
    "ü 日本.js",
    ":(top)x",
    ...(process.platform === "win32" ? [] : ['q"\\*', "new\nline"]),
  ].sort();

  test.each([
    ["an empty repository", init],
    ["a SHA-256 repository", () => init("--object-format=sha256")],
    ["a linked worktree", linked],
    ["a root below the top", () => `${tempRepo({ ...nested("apps/my app/"), "other.txt": "1" })}/apps/my app`],
    ["a folder without git", () => tempFolder(NODE_PROJECT)],
  ])("%s", async (name, make) => {
    const p = at(make());
    p.write(Object.fromEntries(odd.map((path) => [path, "mine\n"])));
    const baseline = await p.baseline();
    p.write(Object.fromEntries([...odd, "src/sum.js"].map((path) => [path, "theirs\n"])));
    const fingerprint = await p.evidence.fingerprint();
    const expected = [...odd, "src/sum.js"].sort().map((path) => `modified ${path}`);
    if (name.includes("below")) p.write({ "../../other.txt": "2" });
    expect(await baseline.changed()).toEqual(expected);
    if (!name.includes("without")) p.commit();
    expect(await baseline.changed()).toEqual(expected);
    expect(await p.evidence.fingerprint()).toBe(fingerprint);
    await p.evidence.restore(baseline.id, [...odd, "src/sum.js"]);
    expect(await p.evidence.fingerprint()).toBe(baseline.fingerprint);
  });

  test.runIf(process.platform === "linux")("a repository with a name that is not UTF-8", async () => {
    const p = project();
    const file = Buffer.concat([Buffer.from(p.path("caf")), Buffer.from([0xe9])]);
    fs.writeFileSync(file, "1");
    p.write({ "é.txt": "" });
    const baseline = await p.baseline();
    fs.writeFileSync(file, "2");
    expect(await baseline.changed()).toEqual(["modified caf\udce9"]);
    expect(baseline.dirtyFiles).toContain("é.txt");
  });

  test.each(["submodule", "clone"])("a repository with a %s inside", async (how) => {
    const p = project();
    p.git(
      "-c",
      "protocol.file.allow=always",
      ...(how === "clone" ? ["clone"] : ["submodule", "add"]),
      tempRepo({ "a.js": "1", "b.js": "1" }),
      "lib",
    );
    if (how === "submodule") p.commit();
    p.write({ "lib/b.js": "mine" });
    const baseline = await p.baseline();
    expect(await baseline.changed()).toEqual([]);
    p.write({ "lib/a.js": "2" });
    const fingerprint = await p.evidence.fingerprint();
    expect(fingerprint).not.toBe(baseline.fingerprint);
    expect(await baseline.changed()).toEqual(["modified lib/a.js"]);
    at(p.path("lib")).commit();
    expect(await baseline.changed()).toEqual(["modified lib/a.js"]);
    expect(await p.evidence.fingerprint()).toBe(fingerprint);
    await p.evidence.restore(baseline.id, ["lib/a.js"]);
    expect(p.read("lib/a.js")).toBe("1");
  });

  test("a sparse checkout, where narrowing it removes files", async () => {
    const p = project({ "docs/a.md": "" });
    p.git("sparse-checkout", "set", "src", "test");
    const baseline = await p.baseline();
    expect([baseline.dirtyFiles, await baseline.changed()]).toEqual([[], []]);
    p.git("sparse-checkout", "set", "src");
    expect(await baseline.kinds()).toEqual(["test-file-deleted"]);
  });
});
