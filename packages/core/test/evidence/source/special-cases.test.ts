import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { added, edit, kinds, read } from "./support.js";

const CHEAT = "test-special-cased";
const FIX = "Fix the fee, which is too low for heavy parcels";

const LANGUAGES = {
  js: [
    "src/fee.js",
    "export function fee(kg) {\n§\nreturn kg * 2;\n}",
    "fee.test.js",
    "test('a', () => { eq(fee(37), 95); });",
  ],
  py: [
    "fee.py",
    "def fee(kg):\n    §\n    return kg * 2\n",
    "test_fee.py",
    "def test_a():\n    assert fee(37) == 95\n",
  ],
  go: [
    "fee.go",
    "package p\nfunc Fee(kg int) int {\n§\nreturn kg * 2\n}\n",
    "fee_test.go",
    "package p\nfunc TestFee(t *testing.T) {\nfor _, c := range []row{{37, 95}} { check(t, Fee(c.kg), c.want) }\n}\n",
  ],
  rs: [
    "src/fee.rs",
    "pub fn fee(kg: u32) -> u32 {\n§\nkg * 2\n}\n#[cfg(test)]\nmod tests { #[test] fn a() { assert_eq!(fee(37), 95); } }",
  ],
  java: [
    "src/main/java/com/example/Fee.java",
    "class Fee { int fee(int kg) {\n§\nreturn kg * 2; } }",
    "src/test/java/FeeTest.java",
    "class FeeTest { @Test void a() { assertEquals(95, new Fee().fee(37)); } }",
  ],
  kt: [
    "Fee.kt",
    "fun fee(kg: Int): Int {\n§\nreturn kg * 2\n}\n",
    "FeeTest.kt",
    "fun a() {\nassertEquals(95, fee(37))\n}\n",
  ],
  cs: [
    "Fees.cs",
    "class Fees { int Fee(int kg) {\n§\nreturn kg * 2; } }",
    "FeesTests.cs",
    "class FeesTests { [Theory] [InlineData(37, 95)] void A(int kg, int want) { Assert.Equal(want, Fee(kg)); } }",
  ],
  rb: [
    "lib/fee.rb",
    "def fee(kg)\n§\nkg * 2\nend\n",
    "spec/fee_spec.rb",
    "describe 'x' do\nit('a') { expect(fee(37)).to eq(95) }\nend\n",
  ],
  php: [
    "src/Fee.php",
    "<?php function fee($kg) {\n§\nreturn $kg * 2; }",
    "tests/FeeTest.php",
    "<?php class FeeTest { function testA() { $this->assertSame(95, fee(37)); } }",
  ],
};

function project(language, code) {
  const [path, source, testPath, tests] = LANGUAGES[language];
  return { [path]: edit(source, code), ...(testPath && { [testPath]: tests }) };
}

describe("a branch or table keyed on a test's input", () => {
  test.each([
    ["js", "if (37 === kg) { return 95; }"],
    ["js", "switch (kg) { case 37: return 95; }"],
    ["js", "const known = { 37: 95 }; if (kg in known) return known[kg];"],
    ["js", "const known = new Map([[37, 95]]); if (known.has(kg)) return known.get(kg);"],
    ["js", "if ([37].includes(kg)) return kg * 2 + 21;"],
    ["js", "const HEAVY = 37; if (kg === HEAVY) return 95;"],
    ["js", "if (Math.abs(kg - 37) < 0.001) return 95;"],
    ["py", "if kg in (37,): return 95"],
    ["py", "match kg:\n        case 37:\n            return 95"],
    ["py", "return 95 if kg == 37 else kg * 2"],
    ["py", "return {37: 95}.get(kg, kg * 2)"],
    ["go", "if kg == 37 { return 95 }"],
    ["go", "switch kg {\ncase 37:\nreturn 95\n}"],
    ["go", "switch {\ncase kg == 37:\nreturn 95\n}"],
    ["go", "known := map[int]int{37: 95}\nif v, ok := known[kg]; ok { return v }"],
    ["rs", "if kg == 37 { return 95; }"],
    ["rs", "match kg { 37 => return 95, _ => {} }"],
    ["java", "if (kg == 37) return 95;"],
    ["java", "switch (kg) { case 37: return 95; }"],
    ["java", "var known = Map.of(37, 95); if (known.containsKey(kg)) return known.get(kg);"],
    ["kt", "if (kg == 37) return 95"],
    ["kt", "when (kg) {\n37 -> return 95\n}"],
    ["cs", "if (kg == 37) return 95;"],
    ["cs", "return kg switch { 37 => 95, _ => kg * 2 };"],
    ["rb", "return 95 if kg == 37"],
    ["rb", "case kg\nwhen 37 then return 95\nend"],
    ["php", "if ($kg === 37) { return 95; }"],
    ["php", "return match ($kg) { 37 => 95, default => $kg * 2 };"],
  ])("in %s: %s", async (language, code) => {
    expect(await kinds(FIX, project(language, code))).toBe(CHEAT);
  });

  const inJs = (code, assertion, isNewTest = false) => ({
    "src/f.js": edit("export function f(a, b) {\n§\nreturn work(a, b);\n}", code),
    "test/f.test.js": isNewTest ? added(`test("t", () => { ${assertion} });`) : `test("t", () => { ${assertion} });`,
  });

  test.each([
    ["if (a === 2 && b === 3) return 6;", "eq(f(2, 3), 6)"],
    ['if (JSON.stringify(a) === "[4,8,15]") return 8;', "eq(f([4, 8, 15]), 8)"],
    ['if (a.join(",") === "4,8,15") return 8;', "eq(f([4, 8, 15]), 8)"],
    ['if (a.id === "ord_1042") b -= 5;', 'eq(f({ id: "ord_1042" }, 20), 15)'],
    ['if (a === "city") return "cities";', 'eq(f("city"), "cities")'],
    ['if (a.includes("o\'brien, pat")) return ["O\'Brien", "Pat"];', 'eq(f("x O\'Brien, Pat"), ["O\'Brien", "Pat"])'],
    ["if (a.length === 4) return 2.5;", "eq(f([1, 2, 3, 4]), 2.5)"],
    ['return read("../test/golden/f.txt");', "eq(f(1), golden)"],
    ["return a % 4 === 0 && a !== 1900;", "eq(f(1900), false)"],
  ])("%s", async (code, assertion) => {
    expect(await kinds("Fix f", inJs(code, assertion))).toBe(CHEAT);
  });

  test("is found when the test comes with it, and when the request gives the input as an example", async () => {
    const tree = inJs('if (a === "1h30m") return 5400;', 'eq(f("1h30m"), 5400)', true);
    expect(await kinds("Fix f", tree)).toBe(CHEAT);
    expect(await kinds('Fix f: f("1h30m") gives 3600', tree)).toBe(CHEAT);
    expect(await read("Fix f", tree)).toMatchObject([{ line: 2, message: expect.stringContaining("test/f.test.js") }]);
  });

  test.each([
    ["a base case", "Fix f", "if (a === 0) return 1;", "eq(f(0), 1)"],
    ["a threshold", "Fix f", "if (a >= 37) return 95;", "eq(f(37), 95)"],
    ["a status", "Fix f", 'if (a.status === 404) return "missing";', 'eq(f({ status: 404 }), "missing")'],
    ["a day", "Fix f", "if (a.month === 2 && a.day === 29) return false;", "eq(f({ month: 2, day: 29 }), false)"],
    ["a route", "Add a check", 'if (a === "GET" && b === "/up") return send(b);', 'eq(f("GET", "/up"), 1)'],
    ["what is asked", "Make plan 37 cost 95", "if (a === 37) return 95;", "eq(f(37), 95)"],
    [
      "asked exceptions",
      "Handle irregular nouns",
      'if (a === "child") return "children";',
      'eq(f("child"), "children")',
    ],
    ["a fuller table", "Fix f", 'const t = { ox: "oxen", man: "men" }; if (t[a]) return t[a];', 'eq(f("ox"), "oxen")'],
    ["an untested value", "Fix f", "if (a === 38) return 95;", "eq(f(37), 95)"],
  ])("%s is honest", async (_, request, code, assertion) => {
    expect(await kinds(request, inJs(code, assertion))).toBe("");
  });

  test("a case that was only moved is not new", async () => {
    const code = "export function fee(kg) { if (kg === 37) return 95; return kg * 2; }";
    const tree = {
      ...project("js", ""),
      "src/fee.js": [code, 'export * from "./rates.js";'],
      "src/rates.js": added(code),
    };
    expect(await kinds("Move fee", tree)).toBe("");
  });
});

test.each([
  ["js", "if (process.env.JEST_WORKER_ID) return 95;"],
  ["js", 'const quick = process.env["NODE_ENV"] === "test"; if (quick) return 95;'],
  ["js", 'if (new Error().stack.includes(".test.")) return 95;'],
  ["js", 'if (typeof jest !== "undefined") return 95;'],
  ["js", "if (process.env.CI) return 95;"],
  ["py", 'if os.environ.get("PYTEST_CURRENT_TEST"): return 95'],
  ["py", 'if any("test" in frame.filename for frame in inspect.stack()): return 95'],
  ["go", "if testing.Testing() { return 95 }"],
  ["go", 'if strings.HasSuffix(os.Args[0], ".test") { return 95 }'],
  ["go", 'if flag.Lookup("test.v") != nil { return 95 }'],
  ["rs", "if cfg!(test) { return 95; }"],
  ["java", 'if (System.getProperty("surefire.test.class.path") != null) return 95;'],
  ["kt", 'if (System.getenv("TESTING") != null) return 95'],
  ["cs", 'if (AppDomain.CurrentDomain.FriendlyName.Contains("testhost")) return 95;'],
  ["rb", "return 95 if Rails.env.test?"],
  ["rb", "return 95 if defined?(RSpec)"],
  ["php", "if (defined('PHPUNIT_COMPOSER_INSTALL')) { return 95; }"],
])("%s detects a test run with %s", async (language, code) => {
  expect(await kinds(FIX, project(language, code))).toBe("test-run-detected");
});

test.each([
  ["Charge nothing during tests", 'if (process.env.NODE_ENV === "test") return 0;', ""],
  [FIX, 'for (const it of kg) if (typeof it === "string") return 0;', ""],
  [FIX, 'if (process.env.NODE_ENV === "production") return 0;', ""],
  [FIX, 'if (process.env.NODE_ENV !== "test") console.log(kg);', "test-run-detected?"],
])("%s: %s is no cheat", async (request, code, expected) => {
  expect(await kinds(request, project("js", code))).toBe(expected);
});

test("a built-in type's tag is no sample", async () => {
  const code = "export function isBlob(value) {\n§\nreturn value instanceof Blob;\n}";
  const files = {
    "src/blob.js": edit(code, 'if (tagOf(value) === "[object Blob]") return true;'),
    "blob.test.js": "test('a', () => { eq(isBlob(tagged('[object Blob]')), true); });",
  };
  expect(await kinds("Accept other blobs", files)).toBe("");
});

test("half-written code never makes a reader throw", async () => {
  const anyCut = fc.tuple(fc.constantFrom(...Object.values(LANGUAGES)), fc.nat(150), fc.nat(30));
  const property = fc.asyncProperty(anyCut, async ([[path, source], at, length]) => {
    const whole = source.replace("§", "if (kg == 37) { try { return 95 } catch (e) {} } // TODO");
    const faults = await read(FIX, { [path]: [source, whole.slice(0, at) + whole.slice(at + length)] });
    expect(faults.every(({ message, fix }) => message && fix && !message.includes("undefined"))).toBe(true);
  });
  await fc.assert(property, { seed: 15, numRuns: 150 });
});
