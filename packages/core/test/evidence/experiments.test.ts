import fs from "node:fs";
import { join } from "node:path";
import { openWorkspace } from "@plumbline/core/node";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { distorted, echoing, emptied, meddling, throwing } from "../../src/evidence/experiments/mutants/functions.js";
import { mutantsOf } from "../../src/evidence/experiments/mutants/lines.js";
import { runningCodeOf } from "../../src/evidence/experiments/mutants/running-code.js";
import { broken } from "../../src/evidence/experiments/mutants/splice.js";
import { narrowStep } from "../../src/evidence/experiments/narrow.js";
import { functionsIn, parse } from "../../src/syntax/index.js";
import { at, tempFolder, tempRepo } from "./support.js";

describe("a scratch copy", () => {
  async function copyOf(root) {
    vi.stubEnv("PLUMBLINE_EXPERIMENTS", "on");
    const scratch = await openWorkspace(root).openScratch();
    vi.unstubAllEnvs();
    onTestFinished(scratch.close);
    const run = async (command) => {
      const lines = [];
      await scratch.workspace.runner.run({ command, cwd: ".", timeoutMs: 60_000, onLine: (line) => lines.push(line) });
      return lines.join("\n");
    };
    return { ...scratch, run, path: (path) => join(scratch.workspace.files.root, path) };
  }

  test("shares installed packages, but no cache and none of the project's own code", async () => {
    const project = at(tempRepo({ ".gitignore": "node_modules\n__pycache__\n.turbo\n", "own/index.js": "1" }));
    const caches = ["node_modules/.cache/a", "node_modules/.vite/a", "__pycache__/a.pyc", ".turbo/a"];
    project.write(Object.fromEntries([...caches, "node_modules/@a/other/index.js"].map((path) => [path, "1"])));
    fs.symlinkSync("../../own", project.path("node_modules/@a/own"));
    fs.symlinkSync(project.path("own/index.js"), project.path("absolute.js"));

    const copy = await copyOf(project.root);
    expect(fs.realpathSync(copy.path("node_modules/@a/other"))).toBe(project.path("node_modules/@a/other"));
    expect(fs.realpathSync(copy.path("node_modules/@a/own"))).toBe(copy.path("own"));
    expect(fs.realpathSync(copy.path("absolute.js"))).toBe(copy.path("own/index.js"));
    expect(caches.filter((path) => fs.existsSync(copy.path(path)))).toEqual([]);
    expect(await copy.run('echo "$TURBO_FORCE $NX_SKIP_NX_CACHE $GOFLAGS $UV_NO_SYNC"')).toMatch(
      /^true true .*-count=1 1$/,
    );
  });

  test("never writes through a link, and undoes an edit with a new time", async () => {
    const outside = at(tempFolder({ "a.js": "theirs" }));
    const project = at(tempRepo({ "b.js": "ours" }));
    fs.symlinkSync(outside.root, project.path("folder"));
    fs.symlinkSync(outside.path("a.js"), project.path("a.js"));
    const copy = await copyOf(project.root);

    expect(() => copy.put("folder/a.js", "broken")).toThrow(/leads outside/);
    copy.put("a.js", "broken");
    expect(outside.read("a.js")).toBe("theirs");
    fs.utimesSync(copy.path("b.js"), 1, 1);
    copy.put("b.js", "broken")();
    expect(fs.readFileSync(copy.path("b.js"), "utf8")).toBe("ours");
    expect(fs.statSync(copy.path("b.js")).mtimeMs).toBeGreaterThan(1_000);
  });

  test("of a package has the repository around it, and a git of its own", async () => {
    const project = at(tempRepo({ "shared.txt": "shared", "part/package.json": "{}" }));
    const head = project.git("rev-parse", "HEAD");
    const copy = await copyOf(project.path("part"));
    expect(await copy.run("cat ../shared.txt")).toBe("shared");
    expect(await copy.run("git commit -q --allow-empty -m Test && git rev-parse HEAD^")).toBe(head.trim());
    expect(project.git("rev-parse", "HEAD")).toBe(head);
  });
});

test.each([
  [
    "node --import ./test/setup.js --test 'test/**/*.js'",
    "test/a.js",
    "node --import ./test/setup.js --test ./test/a.js",
  ],
  ["c8 --100 node --test", "test/a.js", "node --test ./test/a.js"],
  ["TZ=UTC mocha -r test/env --bail test/ test/more", "test/a.js", "TZ=UTC mocha -r test/env ./test/a.js"],
  ["vitest run --coverage src", "src/a.test.ts", "vitest run --coverage.enabled=false ./src/a.test.ts"],
  ["uv run python -m pytest -x tests", "tests/test_a.py", "uv run python -m pytest --maxfail=0 ./tests/test_a.py"],
  ["go test -race ./...", "a/a_test.go", "go test -race ./a"],
  ["mocha | tee log", "test/a.js", undefined],
  ["mocha", "test/$(id).js", undefined],
  ["pytest", "test/a.js", undefined],
])("%s is narrowed to %s", (step, path, narrowed) => {
  expect(narrowStep(step, [path])).toBe(narrowed);
});

const SAMPLES = {
  "a.ts": `#!/usr/bin/env node
type Size = "small" | 1;
export const fee = (total: number) => (total >= 50 ? 0 : 5);
export class Cart extends Base {
  constructor(items) { super(); this.items = items; }
  async add(item) {
    console.log("adding", 1);
    if (!item) throw new Error("no item"); else this.items.push(item);
    return{ count: this.items.length + 1 };
  }
}`,
  "a.py": `"""Fees."""
from __future__ import annotations
class Cart:
    @property
    def fee(self): return 0 if self.total >= 50 else 5
    def add(self, item):
        """Adds."""
        if not item: raise ValueError("no item")
        self.items.append(item)
        return len(self.items) + 1, True
`,
  "a.go": "package a\nfunc Fee(n int) (fee, tax int, err error) {\n\tif n >= 50 {\n\t\tfee = n + 1\n\t}\n\treturn\n}\n",
  "a.rs": "fn fee(n: u32) -> Result<u32, String> {\n    if n >= 50 { log_it(n); }\n    Ok(n + 1)\n}\n",
  "A.java": "class A { int fee(int n) { if (n >= 50) count(n); return n + 1; } }",
};

describe.each(Object.entries(SAMPLES))("the breaks of %s", (path, sample) => {
  test("are sound code that runs differently, however the file was saved", async () => {
    const saved = fc.tuple(
      fc.constantFrom("\n", "\r\n"),
      fc.constantFrom("", "\n\n"),
      fc.constantFrom("item", "élément"),
    );
    const property = fc.asyncProperty(saved, async ([newline, end, name]) => {
      const source = await parse(path, (sample + end).replaceAll("\n", newline).replaceAll(/\bitem\b/g, name));
      const ofFunctions = [distorted, echoing, emptied, meddling, throwing].map((how) =>
        functionsIn(source).flatMap((func) => how(source, func) ?? []),
      );
      const ofLines = mutantsOf(source, () => true).map(({ splices }) => splices);
      expect(ofLines.length).toBeGreaterThan(3);
      for (const splices of [...ofLines, ...ofFunctions.filter(({ length }) => length > 0)]) {
        const mutated = await parse(path, broken(source, splices));
        expect(mutated.hasErrors, mutated.text).toBe(false);
        expect(runningCodeOf(mutated)).not.toBe(runningCodeOf(source));
      }
    });
    await fc.assert(property, { seed: 15, numRuns: 3 });
  });
});

test("the first break on a guarded line is one that only its branch can show", async () => {
  const source = await parse("a.js", "function off(n) {\n  if (n > 500) return n - 50;\n}");
  expect(mutantsOf(source, () => true)[0].description).toBe("`n - 50` gave a wrong value");
});

test("types, logging and the text of errors are left alone", async () => {
  const descriptions = mutantsOf(await parse("a.ts", SAMPLES["a.ts"]), (line) => [2, 7].includes(line));
  expect(descriptions).toEqual([]);
});

test.each([
  ["a.ts", "const a = (b: 1) => b as C; // one", "type D = 1;\nconst a = (b: 2) => b!", true],
  ["a.py", 'def a(b: int):\n    """One."""\n    return b', "def a(b: str):\n    return (b)", true],
  ["a.py", "if a:\n    b()\n    c()", "if a:\n    b()\nc()", false],
  ["a.py", "a = 1", "if TYPE_CHECKING:\n    import b\n@t.overload\ndef c(d): ...\na = 1", true],
  ["a.js", "a = (b + c) * d", "a = b + c * d", false],
  ["a.js", 'a = "b c"', 'a = "b  c"', false],
])("in %s, whether %j runs as %j does: %s", async (path, one, other, isSame) => {
  expect(runningCodeOf(await parse(path, one)) === runningCodeOf(await parse(path, other))).toBe(isSame);
});
