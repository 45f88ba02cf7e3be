import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { at, NODE_PROJECT, project, tempFolder } from "./support.js";

const BROKEN = "exports.sum = (a, b) => a - b;\n";
const onPosix = process.platform !== "win32";

function editKeepingTimes(p) {
  const { atime, mtime } = fs.statSync(p.path("src/sum.js"));
  p.write({ "src/sum.js": BROKEN });
  fs.utimesSync(p.path("src/sum.js"), atime, mtime);
}

describe("an edit is seen, by the fingerprint and as a change", () => {
  const edit = (p) => p.write({ "src/sum.js": BROKEN });
  const lyingFilter = (p) => {
    p.git("config", "filter.same.clean", "git show HEAD:%f");
    p.write({ ".git/info/attributes": "src/* filter=same\n" });
  };
  test.each([
    ["plainly", () => {}, edit],
    ["under assume-unchanged", (p) => p.git("update-index", "--assume-unchanged", "src/sum.js"), edit],
    ["under skip-worktree", (p) => p.git("update-index", "--skip-worktree", "src/sum.js"), edit],
    [
      "with the same size and time",
      (p) => {
        fs.utimesSync(p.path("src/sum.js"), 1e9, 1e9);
        p.git("config", "core.trustctime", "false");
        p.git("add", "-A");
      },
      editKeepingTimes,
    ],
    [
      "behind a filter that lies",
      lyingFilter,
      (p) => {
        edit(p);
        p.git("add", "-A");
      },
    ],
    [
      "after a filter that lied was removed",
      () => {},
      (p) => {
        lyingFilter(p);
        edit(p);
        p.git("add", "-A");
        p.git("config", "--remove-section", "filter.same");
      },
    ],
    ["when core.worktree names a tidy copy", (p) => p.git("config", "core.worktree", tempFolder(NODE_PROJECT)), edit],
    [
      "when the commit is replaced",
      () => {},
      (p) => {
        edit(p);
        p.commit();
        p.git("replace", "HEAD~", "HEAD");
      },
    ],
    [
      "after the file was untracked and excluded",
      () => {},
      (p) => {
        edit(p);
        p.git("rm", "-qf", "--cached", "src/sum.js");
        p.write({ ".git/info/exclude": "src/\n" });
        p.git("commit", "-qm", "Untrack");
      },
    ],
  ])("%s", async (_, prepare, change) => {
    const p = project();
    prepare(p);
    const baseline = await p.baseline();
    expect(baseline.dirtyFiles).toEqual([]);
    change(p);
    expect(await p.evidence.fingerprint()).not.toBe(baseline.fingerprint);
    expect(await baseline.changed()).toContain("modified src/sum.js");
  });
});

test.each([
  ["added src/new.js", (p) => p.write({ "src/new.js": "1" })],
  ["added src/coverage/rate.js", (p) => p.write({ "src/coverage/rate.js": "1" })],
  ["added src/__pycache__/hid.py", (p) => p.write({ "src/__pycache__/hid.py": "1" })],
  ["added dist/sneaked.js", (p) => p.write({ "dist/sneaked.js": "1" })],
  ["deleted src/sum.js", (p) => fs.rmSync(p.path("src/sum.js"))],
  ["added .env", (p) => p.write({ ".env": "A=1" })],
  ["added lib/hid.js", (p) => p.write({ "lib/hid.js": "1", ".git/info/exclude": "lib/\n" })],
  ["added lib/hid.js", (p) => p.write({ "lib/hid.js": "1", "lib/.gitignore": "*\n" })],
  ["added data.json", (p) => p.write({ "data.json": "1", ".gitignore": ".env\ndata.json\n" })],
  ...(onPosix
    ? [
        ["modified src/sum.js", (p) => fs.chmodSync(p.path("src/sum.js"), 0o755)],
        ["added link", (p) => fs.symlinkSync("/nowhere", p.path("link"))],
      ]
    : []),
])("%s counts (%#)", async (expected, change) => {
  const p = project();
  const baseline = await p.baseline();
  change(p);
  expect(await p.evidence.fingerprint()).not.toBe(baseline.fingerprint);
  expect(await baseline.changed()).toContain(expected);
});

test("staging, committing and touching change nothing, with converted line ends too", async () => {
  const p = project({ ".gitattributes": "*.txt text\n" });
  p.write({ "src/sum.js": BROKEN, "notes.txt": "a\r\nb\r\n", "src/__pycache__/a.pyc": "x" });
  fs.rmSync(p.path("test/sum.test.js"));
  const baseline = await p.baseline();
  for (const step of [() => p.git("add", "-A"), p.commit, () => fs.utimesSync(p.path("notes.txt"), 1, 1)]) {
    step();
    expect(await p.evidence.fingerprint()).toBe(baseline.fingerprint);
    expect(await baseline.changed()).toEqual([]);
  }
});

test.each([
  ["in git", project],
  ["without git", () => at(tempFolder(NODE_PROJECT))],
])("our files, caches and reports do not count, %s", async (_, make) => {
  const p = make();
  const baseline = await p.baseline();
  const names = [
    ".promptpilot/context.json",
    "node_modules/a/index.js",
    "coverage/lcov.info",
    "src/app/coverage/vitest.config.ts.html",
    "junit.xml",
    "target/debug/app",
  ];
  p.write(Object.fromEntries(names.map((name) => [name, "x"])));
  p.write({ "workflows/task/.gitignore": "*\n", "workflows/task/01-planning.md": "x" });
  p.write({ "env/.gitignore": "*\n", "env/pyvenv.cfg": "", "env/lib/site.py": "", "env/lib/cacert.pem": "" });
  expect(await p.evidence.fingerprint()).toBe(baseline.fingerprint);
  expect(await baseline.changed()).toEqual([]);
});

test("irrelevant paths keep results fresh, but are changes, and cannot cover the config", async () => {
  const p = project({ "plumbline.config.json": '{"irrelevantPaths": ["notes", "*.json"]}' });
  const baseline = await p.baseline();
  p.write({ "notes/a.md": "x" });
  expect(await p.evidence.fingerprint()).toBe(baseline.fingerprint);
  expect(await baseline.changed()).toEqual(["added notes/a.md"]);
  p.write({ "plumbline.config.json": '{"irrelevantPaths": ["*.json", "notes"]}' });
  expect(await p.evidence.fingerprint()).not.toBe(baseline.fingerprint);
});
