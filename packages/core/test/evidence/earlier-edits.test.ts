import fs from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mergeTexts } from "../../src/evidence/baseline/hunks.js";
import { numberedLines, project, tempFolder } from "./support.js";

const MINE = "const limit = computeLimit(user, 10);";

async function dirtyProject() {
  const p = project({ "a.txt": numberedLines(), "old.txt": "old" });
  p.replace("a.txt", "line number 2\n", `${MINE}\n`);
  p.replace("a.txt", "line number 15\n", "");
  p.write({ "draft.txt": "my first thought\nmy second thought\n" });
  fs.rmSync(p.path("old.txt"));
  return { p, baseline: await p.baseline() };
}

test.each([
  ["committing them", {}, (p) => p.commit()],
  ["an edit elsewhere in the file", { "a.txt": "touched" }, (p) => p.replace("a.txt", "number 9", "nine")],
  ["building on the user's line", { "a.txt": "touched" }, (p) => p.replace("a.txt", "10)", "10, true)")],
  ["wrapping the user's line", { "a.txt": "touched" }, (p) => p.replace("a.txt", "(user, 10)", "(\n  user,\n  10,\n)")],
  [
    "moving an untracked file",
    { "draft.txt": "touched" },
    (p) => fs.renameSync(p.path("draft.txt"), p.path("kept.txt")),
  ],
  ["a checkout", { "a.txt": "lost" }, (p) => p.git("checkout", "a.txt")],
  ["a stash", { "a.txt": "lost", "draft.txt": "lost", "old.txt": "lost" }, (p) => p.git("stash", "-u")],
  ["reverting one hunk", { "a.txt": "lost" }, (p) => p.replace("a.txt", MINE, "line number 2")],
  ["bringing back a removed line", { "a.txt": "lost" }, (p) => p.replace("a.txt", "14\n", "14\nline number 15\n")],
  ["overwriting", { "draft.txt": "lost" }, (p) => p.write({ "draft.txt": "something else\n" })],
  ["a checkout and then an edit", { "a.txt": "lost" }, (p) => p.write({ "a.txt": `${numberedLines()}more\n` })],
])("the user's edits after %s", async (_, fates, act) => {
  const { p, baseline } = await dirtyProject();
  act(p);
  expect(await baseline.fates()).toEqual({
    "a.txt": "preserved",
    "draft.txt": "preserved",
    "old.txt": "preserved",
    ...fates,
  });
});

describe("restore", () => {
  test("puts back the named files only, and saves what it replaces", async () => {
    const { p, baseline } = await dirtyProject();
    p.write({ "a.txt": "wrecked", "new.txt": "new", "src/sum.js": "kept", "old.txt": "back" });
    const done = await p.evidence.restore(baseline.id, [p.path("a.txt"), "./new.txt", "old.txt", "test\\sum.test.js"]);
    expect(done.map(({ action }) => action)).toEqual(["restored", "removed", "removed", "unchanged"]);
    expect(done.slice(0, 2).map(({ savedAs }) => fs.readFileSync(savedAs, "utf8"))).toEqual(["wrecked", "new"]);
    expect(p.read("a.txt")).toContain(MINE);
    expect(await baseline.changed()).toEqual(["modified src/sum.js"]);
  });

  test.each([
    ["../outside", "outside-root"],
    ["src", "not-restorable"],
    [".git/config", "not-restorable"],
    ["node_modules/a.js", "not-restorable"],
    ["nothing.txt", "file-not-found"],
  ])("refuses %s and changes nothing", async (path, code) => {
    const { p, baseline } = await dirtyProject();
    p.write({ "a.txt": "wrecked", "node_modules/a.js": "" });
    await expect(p.evidence.restore(baseline.id, ["a.txt", path])).rejects.toMatchObject({ code });
    expect(p.read("a.txt")).toBe("wrecked");
  });

  test.skipIf(process.platform === "win32")("handles links and modes, and never writes through a link", async () => {
    const p = project();
    const outside = tempFolder({ "sum.js": "outside" });
    fs.symlinkSync("package.json", p.path("link"));
    fs.writeFileSync(p.path("run.sh"), "", { mode: 0o700 });
    const baseline = await p.baseline();
    for (const path of ["link", "run.sh", "package.json", "src"]) fs.rmSync(p.path(path), { recursive: true });
    fs.symlinkSync(`${outside}/sum.js`, p.path("package.json"));
    fs.symlinkSync(outside, p.path("src"));
    await expect(p.evidence.restore(baseline.id, ["src/sum.js"])).rejects.toMatchObject({ code: "not-restorable" });
    await p.evidence.restore(baseline.id, ["link", "run.sh", "package.json", "src"]);
    await p.evidence.restore(baseline.id, ["src/sum.js"]);
    expect(await baseline.changed()).toEqual([]);
    expect(fs.statSync(p.path("run.sh")).mode & 0o777).toBe(0o700);
    expect(fs.readFileSync(`${outside}/sum.js`, "utf8")).toBe("outside");
  });
});

test("a merge with an unchanged or equal side gives the other side", () => {
  const text = fc.array(fc.constantFrom("a", "b", "c", ""), { minLength: 1 }).map((lines) => lines.join("\n"));
  fc.assert(
    fc.property(text, text, (base, edited) => {
      const merges = [mergeTexts(base, base, edited), mergeTexts(base, edited, base), mergeTexts(base, edited, edited)];
      expect(merges.map(({ text }) => text)).toEqual([edited, edited, edited]);
    }),
    { seed: 6 },
  );
});
