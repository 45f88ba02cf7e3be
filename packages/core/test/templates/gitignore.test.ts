import { nodeFiles } from "@plumbline/core/node";
import { git, tempFolder, writeFiles } from "@plumbline/server-kit/testing";
import fc from "fast-check";
import { expect, it } from "vitest";

const PATHS = [
  "a.md",
  "a.log",
  "b c.md",
  "é.md",
  "#x",
  "out/a.md",
  "out/keep.md",
  "src/out",
  "src/a.pyc",
  "src/deep/b.md",
];
const RULES = [
  "*",
  "*.log",
  "!a.log",
  "out",
  "out/",
  "/out",
  "out/*",
  "!out/keep.md",
  "!*/",
  "*.py[cod]",
  "**/deep",
  "src/**/*.md",
  "?.log",
  "b c.md",
  "é*",
  "\\#x",
  "# a.md",
  "[ab].*",
  "a.md  ",
  "!*.md",
];

it("hides what git hides, whatever the rules", async () => {
  const root = tempFolder(Object.fromEntries(PATHS.map((path) => [path, ""])));
  git(root, "init", "-q");
  const agrees = fc.asyncProperty(fc.array(fc.constantFrom(...RULES), { maxLength: 4 }), async (rules) => {
    writeFiles(root, { ".gitignore": rules.join("\n") });
    const expected = git(root, "ls-files", "-oz", "--exclude-standard").split("\0").filter(Boolean).sort();
    expect(await nodeFiles(root).glob(["**"])).toEqual(expected);
    expect(await nodeFiles(root).glob([".gitignore", ...PATHS])).toEqual(expected);
  });
  await fc.assert(agrees, { seed: 4, numRuns: 80 });
});

it("leaves out an excluded folder, also for a pattern that starts inside it", async () => {
  const files = nodeFiles(tempFolder({ "vendor/lib/a.md": "", "src/vendor/b.md": "", "docs/vendor": "" }));
  const exclude = ["**/vendor/**"];
  expect(await files.glob(["**"], { exclude })).toEqual(["docs/vendor"]);
  expect(await files.glob(["vendor/lib/*.md", "src/vendor/b.md"], { exclude })).toEqual([]);
});
