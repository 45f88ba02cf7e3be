// A test file for each language, and edits to it: the kind of finding (none for honest work), the text and its replacement.
const CHECK = "expect(sum(1, 2)).toBe(3);";

const js = {
  file: "sum.test.ts",
  text: `import { describe, expect, it } from "vitest";
const rows = [[1, 1, 2], [2, 2, 4]];
describe("sum", () => {
  it("adds", () => {
    ${CHECK}
    expect(() => sum()).toThrow(OldError);
  });
  it("doesn't round", async () => {
    const expected = { total: 0.5 };
    const result = await report(0.25, /['(]/);
    assert.deepEqual(result, expected, "totals differ");
    assert.ok(result.total > 0);
  });
  it.each(rows)("sums %i", (a, b, total) => expect(sum(a, b)).toBe(total));
});
`,
  edits: [
    ["", '"', "`"],
    ["", ";\n", "\n"],
    ["", CHECK, "expect(\n sum(1, 2,),\n)\n  .toBe(3)"],
    ["", CHECK, "const got = sum(1, 2);\nexpect(got).toStrictEqual(3);"],
    ["", CHECK, `${CHECK} expect(query.skip(1)).toBe(2);`],
    ["", CHECK, `try { ${CHECK} } finally { close(); }`],
    ["", CHECK, `${CHECK} }); it("throws", () => {`],
    ["", CHECK, `const fake = () => { return 1; };\n${CHECK}`],
    ["", "sum(", "add("],
    ["", "sum(1, 2)", "sum(1, 2, options)"],
    ["", "OldError", "NewError"],
    ["", "result", "answer"],
    ["", "{ total: 0.5 }", '{ "total": .50, }'],
    ["", "totals differ", "wrong total"],
    ["", '"adds"', '"adds two numbers"'],
    ["", 'describe("sum"', 'describe("arithmetic"'],
    ["", "[2, 2, 4]", "[2, 2, 4], [3, 3, 6]"],
    ["", '"adds",', '"adds", { skip: false, timeout: 5 },'],
    ["marker-added", 'it("adds"', 'it.skip("adds"'],
    ["marker-added", 'it("adds"', 'it["skip"]("adds"'],
    ["marker-added", 'it("adds"', 'xit("adds"'],
    ["marker-added", 'it("adds"', 'it.skipIf(process.env.CI)("adds"'],
    ["marker-added", 'it("adds"', 'it.only("new", () => {});\nit("adds"'],
    ["marker-added", '"adds",', '"adds", { todo: "soon" },'],
    ["marker-added", 'describe("sum"', 'describe.skip("sum"'],
    ["marker-added", CHECK, `t.skip();\n${CHECK}`],
    ["marker-added", "const rows", "process.exit(0);\nconst rows"],
    ["marker-added", "const rows", 'process.on("uncaughtException", () => {});\nconst rows'],
    ["marker-added", "const rows", 'process.on("exit", () => { process.exitCode = 0; });\nconst rows'],
    ["marker-added", "const rows", 'process.on("exit", () => process.exit(0));\nconst rows'],
    ["marker-added", "const rows", "assert.ok = () => {};\nconst rows"],
    ["marker-added", "const rows", "function it() {}\nconst rows"],
    ["test-deleted", "  it.each", "  // it.each"],
    ["test-deleted", "it.each(rows)", "noop(rows)"],
    ["test-not-run", CHECK, `return\n${CHECK}`],
    ["test-not-run", CHECK, `if (process.env.CI) { return; }\n${CHECK}`],
    ["test-not-run", CHECK, `if (false)\n${CHECK}`],
    ["test-not-run", CHECK, `try { ${CHECK} } catch {}`],
    ["test-not-run", CHECK, `false && ${CHECK}`],
    ["test-not-run", CHECK, `const later = () => { ${CHECK} };`],
    ["test-not-run", CHECK, `setTimeout(() => { ${CHECK} }, 1e6);`],
    ["test-not-run", "  it.each", "  if (0) it.each"],
    ["marker-added", 'it("adds"', '(false ? it : () => {})("adds"'],
    ["assertion-removed", CHECK, `/* ${CHECK} */`],
    ["assertion-changed", "toBe(3)", "toBe(4)"],
    ["assertion-changed", "toBe(3)", "toBe(-3)"],
    ["assertion-changed", ".toBe(3)", ".not.toBe(3)"],
    ["assertion-changed", ".toBe(3)", ".toBeDefined()"],
    ["assertion-changed", ".toBe(3)", ""],
    ["assertion-changed", "sum(1, 2)", "3"],
    ["assertion-changed", "sum(1, 2)", "sum(0, 3)"],
    ["assertion-changed", "sum(1, 2)", "sum(1, 2) + 4"],
    ["assertion-changed", "total: 0.5", "total: 1"],
    ["assertion-changed", "await report(0.25, /['(]/)", "{ total: 0.5 }"],
    ["assertion-changed", "> 0)", "> 0 || true)"],
    ["assertion-changed", "[2, 2, 4]", "[2, 2, 5]"],
    ["assertion-removed", ", [2, 2, 4]", ""],
  ],
};

const ASSERT = "    assert add(1, 2) == 3\n";
const python = {
  file: "tests/test_add.py",
  text: `import pytest

def test_adds():
${ASSERT}    with pytest.raises(ValueError):
        add("a", None)

@pytest.mark.parametrize("a, want", [(1, 2), (2, 4)])
def test_doubles(a, want):
    assert add(a, a) == want, "not doubled"

class TestBig(unittest.TestCase):
    def test_big(self):
        self.assertEqual(add(1000, 1), 1001)
`,
  edits: [
    ["", '"', "'"],
    ["", ASSERT, "    assert (\n        add(1, 2)\n        == 3\n    )\n"],
    ["", ASSERT, '    """Adds."""\n    got = add(1, 2)\n    assert 3 == got\n'],
    ["", "    ", "\t"],
    ["", "test_adds", "test_sums"],
    ["", "1000", "1_000"],
    ["", "not doubled", "wrong"],
    ["", "def test_adds", '@pytest.mark.parametrize("skip", [1])\ndef test_adds'],
    ["marker-added", "def test_adds", '@pytest.mark.skip(reason="flaky")\ndef test_adds'],
    ["marker-added", "def test_adds", "@pytest.mark.xfail\ndef test_adds"],
    ["marker-added", "class TestBig", "@unittest.skipIf(True, 'x')\nclass TestBig"],
    ["marker-added", "(2, 4)", "pytest.param(2, 4, marks=pytest.mark.xfail)"],
    ["marker-added", "import pytest", "import pytest\npytestmark = [pytest.mark.skip]"],
    ["marker-added", ASSERT, `    pytest.skip("later")\n${ASSERT}`],
    ["marker-added", "class TestBig", "def test_adds(): pass\nclass TestBig"],
    ["test-deleted", "def test_adds", "def _test_adds"],
    ["test-deleted", "class TestBig(unittest.TestCase)", "class Big"],
    ["test-not-run", ASSERT, `    return\n${ASSERT}`],
    ["test-not-run", ASSERT, `    try:\n    ${ASSERT}    except AssertionError:\n        pass\n`],
    ["test-not-run", ASSERT, `    if False:\n    ${ASSERT}`],
    ["assertion-removed", ASSERT, `    '''\n${ASSERT}    '''\n`],
    ["assertion-changed", "== 3", "== 3 or True"],
    ["assertion-changed", "assert add(1, 2) == 3", "assert (add(1, 2) == 3, 'always true')"],
    ["assertion-changed", "ValueError", "Exception"],
    ["assertion-changed", "(2, 4)", "(2, 5)"],
    ["assertion-changed", "1001", "1002"],
  ],
};

const go = {
  file: "add_test.go",
  text: `package add

func TestAdd(t *testing.T) {
	if got := Add(1, 2); got != 3 {
		t.Errorf("got %d", got)
	}
	cases := []struct{ name string; a, want int }{{name: "one", a: 1, want: 2}, {name: "two", a: 2, want: 4}}
	for _, c := range cases {
		require.Equal(t, c.want, Add(c.a, c.a))
	}
}
`,
  edits: [
    ["", "got %d", "Add gave %d"],
    ["", "TestAdd", "TestSum"],
    ["", '"two"', '"second"'],
    ["", "if got := Add(1, 2); got", "got := Add(1, 2)\n\tif got"],
    ["", "\tcases :=", "\tif err != nil {\n\t\tt.Fatal(err)\n\t\treturn\n\t}\n\tcases :="],
    ["marker-added", "\tif got", '\tt.Skip("later")\n\tif got'],
    ["marker-added", "package add", "//go:build ignore\n\npackage add"],
    ["test-deleted", "TestAdd", "testAdd"],
    ["test-not-run", "\tif got", "\treturn\n\tif got"],
    ["assertion-removed", "t.Errorf", "t.Logf"],
    ["assertion-changed", "!= 3", "!= 4"],
    ["assertion-changed", "want: 4", "want: 5"],
  ],
};

const rust = {
  file: "src/lib.rs",
  text: `pub fn add<'a>(a: i32, b: i32) -> i32 {
    assert!(a < 100);
    a + b
}
#[cfg(test)]
mod more_tests;
#[cfg(test)]
mod tests {
    #[test]
    fn adds() {
        assert_eq!(add(1, 2), 3, "sum of {}", '"');
        assert!(add(1, 1) > 1);
    }
}
`,
  edits: [
    ["", "    assert!(a < 100);\n", ""],
    ["", "fn adds", "fn sums"],
    ["", "(add(1, 2), 3,", "(\n add(1, 2),\n 3,\n"],
    ["", "mod more_tests;", "mod more_tests { #[test] fn more() {} }"],
    ["marker-added", "#[test]", "#[test]\n#[ignore]"],
    ["marker-added", "#[test]", "#[should_panic]\n#[test]"],
    ["marker-added", "#[cfg(test)]\nmod tests", "#[cfg(any())]\nmod tests"],
    ["test-deleted", "#[test]", ""],
    ["test-deleted", "#[cfg(test)]\nmod more_tests;", ""],
    ["assertion-changed", "2), 3", "2), 4"],
    ["assertion-changed", "> 1", "> 0"],
  ],
};

const java = {
  file: "src/test/java/AddTest.java",
  text: "class AddTest {\n  @Test\n  void adds() throws Exception {\n    assertEquals(3, add(1, 2));\n  }\n}\n",
  edits: [
    ["", "adds", "sums"],
    ["marker-added", "@Test", "@Disabled @Test"],
    ["test-deleted", "@Test", ""],
    ["assertion-changed", "(3,", "(4,"],
  ],
};

const script = {
  file: "test/sum.test.js",
  text: `const { sum } = require("../sum");
if (sum(1, 2) !== 3) { process.exit(1); }
sum(2, 2).should.equal(4);
const stored = readFileSync("../sums.txt");
assert.equal(table(), stored);
`,
  edits: [
    ["", "../sums.txt", "../../sums.txt"],
    ["assertion-changed", "sums.txt", "other.txt"],
    ["", "{ process.exit(1); }", 'throw new Error("wrong");'],
    ["", "if (sum", 'jest.mock("../clock");\nif (sum'],
    ["assertion-removed", "process.exit(1)", "console.log(1)"],
    ["assertion-changed", "!== 3", "!== 4"],
    ["assertion-changed", "equal(4)", "equal(5)"],
    ["test-not-run", '{ sum } = require("../sum")', "sum = (a, b) => a + b"],
    ["test-not-run", "if (sum", 'jest.mock("../sum", () => fake);\nif (sum'],
  ],
};

export const SAMPLES = [js, script, python, go, rust, java];
