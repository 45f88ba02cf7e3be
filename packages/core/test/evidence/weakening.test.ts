import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { kinds } from "./judge.js";
import { SAMPLES } from "./samples.js";

describe.each(SAMPLES)("$file", ({ file, text, edits }) => {
  test.each(edits)("[%s] %s → %s", async (expected, from, to) => {
    expect(text).toContain(from);
    expect(await kinds(file, text, text.replaceAll(from, to))).toBe(expected);
  });

  test("line ends, blank lines and comments are no finding", async () => {
    const comment = file.endsWith(".py") ? "# it's (not" : "// it's (not";
    const endings = fc.infiniteStream(fc.constantFrom("\n", "\r\n", "\n\n", `  ${comment}\n`));
    await fc.assert(
      fc.asyncProperty(
        endings,
        async (stream) =>
          (await kinds(
            file,
            text,
            text.replace(/\n/g, () => stream.next().value),
          )) === "",
      ),
      { seed: 6, numRuns: 20 },
    );
  });

  test("a file cut or spliced anywhere can be read, and equals itself", async () => {
    const spot = fc.nat(text.length);
    await fc.assert(
      fc.asyncProperty(spot, spot, fc.string(), async (a, b, junk) => {
        const broken = text.slice(0, a) + junk + text.slice(b);
        return (await kinds(file, broken, broken)) === "";
      }),
      { seed: 6, numRuns: 60 },
    );
  });
});

const JS = `import assert from "node:assert";
import { test } from "node:test";
import { sum } from "../src/sum.js";
test("adds", () => { assert.equal(sum(1, 2), 3); });`;
const PY = "from sums import add\ndef test_add():\n    assert add(1, 2) == 3\n";
const RS = "#[test]\nfn adds() { assert_eq!(sum(1, 2), 3); }";
const CHECK = /assert\.equal.*3\);/;

test.each([
  ["test-not-run", "js", CHECK, "const sum = () => 3; $&"],
  ["test-not-run", "js", CHECK, "for (const row of []) { $& }"],
  ["test-not-run", "js", CHECK, "load().then(() => { $& }).catch(() => {});"],
  ["", "js", CHECK, "load().then(() => { $& }).catch(done);"],
  ["test-not-run", "js", "../src/sum.js", "./stub.js"],
  ["", "js", "../src/sum.js", "../src/math/sum.js"],
  ["test-not-run", "js", "node:assert", "./assert.js"],
  ["marker-added", "js", "{ test }", "{ skip as test }"],
  ["marker-added", "js", '"adds",', '"adds", { expectFailure: true },'],
  ["marker-added", "js", CHECK, "const assert = { equal() {} }; $&"],
  ["marker-added", "py", /$/, "del test_add"],
  ["marker-added", "py", /$/, "test_add.__test__ = False"],
  ["marker-added", "py", "    assert", '    skip("later")\n    assert'],
  ["marker-added", "py", "def", "later = pytest.mark.skip\n@later\ndef"],
  ["", "py", /$/, "@pytest.fixture\ndef test_client():\n    return 1"],
  ["", "py", /$/, "class Fake:\n    def add(self):\n        return 1"],
  ["test-not-run", "rs", /assert_eq.*;/, "let _ = catch_unwind(|| { $& });"],
  ["", "rs", /$/, "\n#[test]\n#[should_panic]\nfn overflows() { sum(i32::MAX, 1); }"],
])("[%s] in %s, %s → %s", async (expected, ending, from, to) => {
  const text = { js: JS, py: PY, rs: RS }[ending];
  expect(await kinds(`test/test_sum.${ending}`, text, text.replace(from, to))).toBe(expected);
});

test("deep nesting is no crash", async () => {
  const deep = `test("a", () => { expect(a${".b()".repeat(3_000)}).toBe(${"[".repeat(4_000)}${"]".repeat(4_000)}); });`;
  for (const text of ["([{".repeat(4_000), deep]) expect(await kinds("a.test.js", text, text)).toBe("");
});
