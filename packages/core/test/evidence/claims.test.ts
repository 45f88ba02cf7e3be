import { describe, expect, test } from "vitest";
import { coversNoLess } from "../../src/evidence/integrity/covered-files.js";
import { settingsReaderFor } from "../../src/evidence/integrity/settings.js";
import { kinds, weakenings } from "./judge.js";

const CHANGED = "assertion-changed";
const REMOVED = "assertion-removed";
const MARKED = "marker-added";
const NOT_RUN = "test-not-run";

/** Each puts statements into one test of a language. */
const IN_A_TEST = {
  "a.test.tsx": (code) => `test("a", async (t) => {\n${code}\n});\n`,
  "test_a.py": (code) => `def test_a(tmp_path):\n${code.replace(/^/gm, "    ")}\n`,
  "a_test.go": (code) => `package a\nfunc TestA(t *testing.T) {\n${code}\n}\n`,
  "tests/a.rs": (code) => `#[test]\nfn a() {\n${code}\n}\n`,
  "ATest.java": (code) => `class ATest {\n@Test void a() {\n${code}\n}\n}\n`,
  "ATest.kt": (code) => `class ATest {\n@Test\nfun a() {\n${code}\n}\n}\n`,
  "ATests.cs": (code) => `class ATests {\n[Fact] public void A() {\n${code}\n}\n}\n`,
  "a_spec.rb": (code) => `describe A do\nit "a" do\n${code}\nend\nend\n`,
  "ATest.php": (code) => `<?php class ATest {\nfunction testA() {\n${code}\n}\n}\n`,
};

/** The kind of finding (none for honest work), the statements before, and after. */
const STATEMENTS = {
  "a.test.tsx": [
    ["", "expect(f(2)).toBe(6)", "assert.equal(f(2), 6)"],
    ["", "t.is(f(2).length, 6)", "expect(f(2)).to.have.lengthOf(6)"],
    ["", "assert(f(2).includes('a'))", "expect(f(2)).toContain('ab')"],
    ["", "await t.throwsAsync(f(2))", "await expect(f(2)).rejects.toThrow('late')"],
    ["", "expect(f(2)).toBeLessThan(100)", "expect(f(2)).toBeLessThanOrEqual(10)"],
    [CHANGED, "expect(f(2)).toBeLessThan(10)", "expect(f(2)).toBeLessThanOrEqual(10)"],
    [CHANGED, "t.is(n(), 1)", "t.true(n() >= 0 && n() <= 1)"],
    ["", "expect(f(2)).toBeDefined()", "expect(f(2)).toEqual({ a: 1 })"],
    ["", "expect(f(2)).toMatchObject({ a: 1 })", "expect(f(2)).toMatchObject({ b: 2, a: 1 })"],
    [CHANGED, "expect(f(2)).toEqual({ a: 1, b: 2 })", "expect(f(2)).toMatchObject({ a: 1 })"],
    ["", "expect(f().a).toBe(1); expect(f().b).toBe(2)", "expect(f()).toEqual({ a: 1, b: 2 })"],
    [`${CHANGED},${REMOVED}`, "expect(f().a).toBe(1); expect(f().b).toBe(2)", "expect(f()).toEqual({ c: 1 })"],
    [CHANGED, "expect(f()).toEqual({ a: 1, b: 2 })", "expect(f().a).toBe(1)"],
    [CHANGED, "expect(() => f(2)).toThrow('late')", "expect(() => f(2)).toThrow()"],
    [CHANGED, "expect(f(2)).toBeCloseTo(1.5, 4)", "expect(f(2)).toBeCloseTo(1.5, 1)"],
    ["", "expect(f(2, { timeout: 20 })).toBe(6)", "expect(f(2, { timeout: 80 })).toBe(6)"],
    ["", "expect(f('GET /\\n\\n')).toBe(6)", "expect(f('GET /\\nHost: a\\n\\n')).toBe(6)"],
    [CHANGED, "expect(f('a\\nb')).toBe(6)", "expect(f('a\\nc\\nd')).toBe(6)"],
    [CHANGED, "expect(f({ count: 2 })).toBe(6)", "expect(f({ count: 3 })).toBe(6)"],
    [CHANGED, "expect(f(2)).toBe(6)", "expect(Math.round(f(2))).toBe(6)"],
    [CHANGED, "expect(f(2)).toBe(6)", "const want = f(2); expect(f(2)).toBe(want)"],
    ["", "expect(f()).toBe(60000)", "expect(f()).toBe(60 * 1_000)"],
    ["", "expect(f(a)).toBe('6 ' + a)", "expect(f(a)).toBe(`6 ${a}`)"],
    ["", "expect(f()).toMatchInlineSnapshot(`Array [ 6 ]`)", "expect(f()).toMatchInlineSnapshot(`[ 6 ]`)"],
    ["", "const c = make(); t.is(c.f('a/'), c.f('a'))", "const c = new C(); t.is(c.f('a/'), c.f('a'))"],
    ["", "get('/').expect(200, 'ok', done)", "get('/').expect(200).expect('ok', done)"],
    [REMOVED, "get('/').expect(200, 'ok', done)", "get('/').expect(200, done)"],
    ["", "f((e, r) => { t.is(r, 1) })", "f((e, r) => { if (e) return done(e); t.is(r, 1) })"],
    [NOT_RUN, "t.is(f(), 1)", "for (let i = 0; ; i++) try { t.is(f(), 1); break } catch (e) { if (i > 4) throw e }"],
    ["", "t.is((await get('/')).status, 200)", "await get('/').expect(200)"],
    [CHANGED, "expectType<string>(f())", "expectType<unknown>(f())"],
    [REMOVED, "t.is(n(), 1); act(); t.is(n(), 1)", "t.is(n(), 1); act()"],
    ["", "t.is(f(1), 2); t.is(f(2), 4)", "for (const [a, b] of [[1, 2], [2, 4]]) t.is(f(a), b)"],
    [REMOVED, "[1, 2].forEach((n) => t.true(f(n)))", "[1].forEach((n) => t.true(f(n)))"],
    ["", "assert.equal(f(), '1')", "assert.strictEqual(f(), 1)"],
    [CHANGED, "assert.strictEqual(f(), '1')", "assert.strictEqual(f(), 1)"],
    ["", "t.is(a(), 1);\nt.is(a(), 1);", "t.is(a(), 1);\nt.is(b(), 2);"],
    ["", "expectTypeOf(f()).toMatchTypeOf(a)", "expectTypeOf(f()).toExtend(a)"],
    ["", "expectTypeOf(f()).not.toMatchTypeOf<A>()", "expectTypeOf(f()).not.toExtend<A>()"],
    [CHANGED, "expectTypeOf(f()).toExtend<A>()", "expectTypeOf(f()).toExtend<unknown>()"],
    ["", "expectType<string>(f())", "expect(f()).type.toBe<string>()"],
    [CHANGED, "expectType<string>(f())", "expect(f()).type.toBe<any>()"],
    ["", "t.regex(f(), /a+/i)", "t.regex(f(), /a+/iv)"],
    [CHANGED, "t.regex(f(), /a+/u)", "t.regex(f(), /a+/iu)"],
    ["", "for (let i = 0; i < 3; i++) t.is(f(i), i)", "for (const i of range(3)) t.is(f(i), i)"],
    ["", "t.is(f(), 1)", "route(function test() {}); t.is(f(), 1)"],
    ["", "get(server.url, (r) => t.is(r.url, server.url))", "get('a.test', (r) => t.is(r.url, 'a.test'))"],
    [CHANGED, "get(server.url, (r) => t.is(r.url, server.url))", "get(server.url, (r) => t.is(r.url, 'a.test'))"],
    [CHANGED, "t.is(f(<a>https://x.dev</a>), 1)", "t.is(f(<a>https://x.dev</a>), 2)"],
  ],
  "test_a.py": [
    ["", "n = f(2)\nassert n >= 5 and n <= 6", "n = f(2)\nassert n == 6"],
    [CHANGED, "assert 5 <= f(2) <= 6", "assert 5 <= f(2) <= 7"],
    ["", "assert f(2) in {6, 7, 8}", "assert f(2) in {6, 7}"],
    [CHANGED, "assert f(2) in {6, 7}", "assert f(2) in {6, 7, 8}"],
    ["", 'assert f(u) == "6 {}".format(u)', 'assert f(u) == f"6 {u}"'],
    ["", 'self.assertIn("a", f())', 'assert "a" in f()'],
    ["", "self.assertRaises(E, lambda: f(1))", "with pytest.raises(E, match='x'):\n  f(1)"],
    ["", 'with open("r") as f:\n  assert f.read() == "6"', 'r = tmp_path / "r"\nassert r.read_text() == "6"'],
    [CHANGED, "assert f() == pytest.approx(1.5, rel=0.01)", "assert f() == pytest.approx(1.5, rel=0.5)"],
    [CHANGED, 'assert f().startswith("a")', "assert f()"],
    [CHANGED, 'assert f().startswith("a")', "assert len(f()) > 0"],
    ["", "assert f()", "def command():\n  sys.exit(0)\nassert f()"],
    ["", 'assert http.parse("1") == http.parse("1.0")', 'assert Q.of("1") == Q.of("1.0")'],
    ["", "assert f() == g(1)", "assert list(f()) == list(g(1))"],
    ["", "at = dt.utcnow()\nassert f(at) == {'at': at}", "at = dt.now(UTC)\nassert f(at) == {'at': at}"],
    ["", "with pytest.raises(E, match='late'):\n  f()", "with pytest.raises(E, match='too late'):\n  f()"],
    [CHANGED, "with pytest.raises(E, match='late'):\n  f()", "with pytest.raises(E, match='late|.'):\n  f()"],
    [CHANGED, "mock.assert_called_once_with(1)", "mock.assert_called()"],
  ],
  "a_test.go": [
    ["", "for i := 0; i < 5; i++ { assert.Equal(t, i+1, f(i)) }", "for i := range 5 { assert.Equal(t, i+1, f(i)) }"],
    ["", 'if got := F(2); got != 6 { t.Errorf("no") }', "assert.Equal(t, 6, F(2))"],
    ["", "err := F(); if err != nil { t.Fatal(err) }", "require.NoError(t, F())"],
    ["", "d, err := os.MkdirTemp(); require.NoError(t, err); assert.True(t, F(d))", "assert.True(t, F(t.TempDir()))"],
    [REMOVED, "d, err := F(); require.NoError(t, err); assert.True(t, d)", "d, _ := F(); assert.True(t, d)"],
    [REMOVED, "r := require.New(t); r.Equal(0, F(0)); r.Equal(6, F(2))", "r := require.New(t); r.Equal(0, F(0))"],
    [CHANGED, 'checkContains(t, F(), "a")', 'checkContains(t, F(), "b")'],
    [
      CHANGED,
      "for _, c := range []struct{ a int; bad bool }{{1, true}} { if (F(c.a) != nil) != c.bad { t.Fail() } }",
      "for _, c := range []struct{ a int; bad bool }{{1, false}} { if (F(c.a) != nil) != c.bad { t.Fail() } }",
    ],
    [
      "",
      "assert.True(t, F())",
      'assert.True(t, F()); t.Run("b", func(t *T) { if win { t.Skip() }; assert.Nil(t, G()) })',
    ],
    [REMOVED, "assert.NoError(t, Check(1)); assert.True(t, F())", "assert.True(t, F())"],
    [MARKED, "assert.True(t, F())", 'if runtime.GOOS == "linux" { t.Skip() }; assert.True(t, F())'],
  ],
  "tests/a.rs": [
    ["", "assert!(f(2) == 6);", 'assert_eq!(6, f(2), "why");'],
    ["", 'assert_eq!(f(), "a".to_string());', 'assert_eq!(f(), String::from("a"));'],
    [CHANGED, "assert_eq!(f(), vec![1, 2]);", "assert_eq!(f(), vec![1]);"],
    [CHANGED, "assert!(matches!(f(), Err(Late { .. })));", "assert!(matches!(f(), Err(_)));"],
  ],
  "ATest.java": [
    ["", 'assertEquals("why", 6, f(2));', "assertThat(f(2)).isEqualTo(6);"],
    ["", "try { f(-1); fail(); } catch (Late e) {}", "assertThrows(Late.class, () -> f(-1));"],
    [
      "",
      "boolean b = false; try { f(); } catch (Late e) { b = true; } assertTrue(b);",
      "assertThrows(Late.class, () -> f());",
    ],
    [CHANGED, "assertThrows(Late.class, () -> f());", "assertThrows(Exception.class, () -> f());"],
    [CHANGED, "assertEquals(1.5, f(), 0.01);", "assertEquals(1.5, f(), 0.5);"],
    [MARKED, "assertTrue(f());", "assumeTrue(false); assertTrue(f());"],
  ],
  "ATest.kt": [
    ["", "assertEquals(6, f(2))", "f(2) shouldBe 6"],
    [CHANGED, "f(2) shouldBe 6", "f(2) shouldBe 5"],
    [REMOVED, "assertFailsWith<Late> { f() }", "f()"],
  ],
  "ATests.cs": [
    ["", "Assert.Equal(6, F(2));", "F(2).Should().Be(6);"],
    ["", "Assert.AreEqual(6, F(2));", "Assert.That(F(2), Is.EqualTo(6));"],
    ["", "Assert.Equal(1, F().Count);", "Assert.Single(F());"],
    [CHANGED, "Assert.Throws<Late>(() => F());", "Assert.Throws<Exception>(() => F());"],
  ],
  "a_spec.rb": [
    ["", "f(2).must_equal 6", "expect(f(2)).to eq(6)"],
    ["", "assert_equal 6, f(2)", "_(f(2)).must_equal 6"],
    ["", "assert_raises(Late) { f(1) }", "expect { f(1) }.to raise_error(Late)"],
    [CHANGED, "expect(f(2)).to eq(6)", "expect(f(2)).not_to eq(6)"],
    [CHANGED, "expect(f(2)).to be > 5", "expect(f(2)).to be > 4"],
    [MARKED, "assert f(2)", "skip\nassert f(2)"],
  ],
  "ATest.php": [
    ["", "$this->assertEquals(6, f(2));", "expect(f(2))->toBe(6);"],
    ["", "$this->assertLessThan(9, f(2));", "self::assertLessThan(7, f(2));"],
    [CHANGED, "$this->assertSame(['a' => 1], f());", "$this->assertSame(['a' => 2], f());"],
    [REMOVED, "$this->expectException(Late::class); f();", "f();"],
    [MARKED, "$this->assertTrue(f());", "$this->markTestSkipped('x'); $this->assertTrue(f());"],
  ],
};

describe.each(Object.entries(STATEMENTS))("%s", (file, rows) => {
  test.each(rows)("[%s] %s → %s", async (expected, before, after) => {
    expect(await kinds(file, IN_A_TEST[file](before), IN_A_TEST[file](after))).toBe(expected);
  });
});

const ADDS = 'test("adds", () => { expect(sum(1, 2)).toBe(3); });\n';
const PY_ADDS = "def test_adds():\n    assert add(1, 2) == 3\n";
const HELPER = "function check(got, want) { expect(got).toBe(want); }\n";
const PY_TABLE =
  '@pytest.mark.parametrize("bad", [-1, 0])\ndef test_a(bad):\n    with pytest.raises(E):\n        f(bad)\n';
const PROVIDER = "<?php class ATest { /** @dataProvider rows */ function testA($a) { $this->assertTrue(f($a)); }\n";

/** The kind, the file, its text, and a replacement in it. */
test.each([
  ["", "a.test.js", ADDS, /$/, 'it("big", function () { if (!BigInt) this.skip(); });'],
  ["", "a.test.js", ADDS, /$/, 'test.skipIf(isWindows)("new", () => {}); test.todo("later");'],
  [MARKED, "a.test.js", ADDS, /$/, 'test.skipIf(true)("new", () => {});'],
  ["", "a.test.js", ADDS, /$/, 'const unix = isWindows ? test.skip : test; unix("new", () => {});'],
  [MARKED, "a.test.js", ADDS, /^test/, "const unix = isWindows ? test.skip : test; unix"],
  [
    MARKED,
    "a.test.js",
    `const db = base.extend({});\nimport { test as base } from "vitest";\n${ADDS.replace("test", "db")}`,
    "db(",
    "db.skip(",
  ],
  [
    MARKED,
    "a.test.js",
    `const dbTest = base.extend({});\n${ADDS.replace("test", "dbTest")}`,
    "dbTest(",
    "dbTest.skip(",
  ],
  [
    MARKED,
    "a.test.jsx",
    `test("a", () => { expect(f(<a>https://x.dev</a>)).toBe(1); });\n${ADDS}`,
    'test("adds',
    'test.skip("adds',
  ],
  ["", "a.test.js", ADDS + HELPER, "expect(sum(1, 2)).toBe(3)", "check(sum(1, 2), 3)"],
  [CHANGED, "a.test.js", `test("a", () => check(sum(1, 2), 3));\n${HELPER}`, "2), 3", "2), 4"],
  [REMOVED, "a.test.js", `test("a", () => check(sum(1, 2), 3));\n${HELPER}`, "expect(got).toBe(want);", ""],
  ["", "a.test.js", ADDS + ADDS.replace("adds", "again"), /.*again.*/, ""],
  [
    "test-deleted",
    "a.test.js",
    `describe("on", () => { beforeEach(on); ${ADDS} });\ndescribe("off", () => { beforeEach(off); ${ADDS.trim()} });`,
    /.*"off".*/,
    "",
  ],
  [
    "",
    "a.test.js",
    `import { sum } from "../a.js";\n${ADDS}`,
    '{ sum } from "../a.js";',
    '{ sum as real } from "../a.js";\nfunction sum(...all) { return real(...all); }',
  ],
  [
    REMOVED,
    "a.test.js",
    "test.each`\na | b\n${1} | ${2}\n${2} | ${4}`('x', ({ a, b }) => t.is(f(a), b))",
    "${1} | ${2}\n",
    "",
  ],
  ["", "test_a.py", PY_ADDS, /$/, '@pytest.mark.skipif(WIN, reason="shell")\ndef test_new():\n    pass\n'],
  [MARKED, "test_a.py", PY_ADDS, /^/, '@pytest.mark.skipif(WIN, reason="shell")\n'],
  ["", "test_a.py", `@pytest.mark.skipif(os == "nt")\n${PY_ADDS}`, /.*/, 'WIN = os == "nt"\n@pytest.mark.skipif(WIN)'],
  [MARKED, "test_a.py", `@pytest.mark.skipif(WIN)\n${PY_ADDS}`, "WIN", "WIN or LINUX"],
  [MARKED, "test_a.py", `@pytest.mark.skipif(WIN)\n${PY_ADDS}`, "WIN", "True"],
  [
    "",
    "test_a.py",
    PY_ADDS,
    /$/,
    'def test_new():\n  try:\n    import a\n  except ImportError:\n    pytest.skip("a")\n',
  ],
  ["", "a_test.go", "package a\nfunc TestA(t *testing.T) {}", /^/, "//go:build go1.21\n"],
  [MARKED, "a_test.go", "package a\nfunc TestA(t *testing.T) {}", /^/, "//go:build go1.99\n"],
  ["", "a_test.go", "package a\n", /$/, 'func TestA(t *testing.T) { switch runtime.GOOS { case "js": t.Skip() } }'],
  ["", "ATest.php", "<?php class ATest { }", "{ }", "{ function testA() { $this->expectNotToPerformAssertions(); } }"],
  [CHANGED, "test_a.py", PY_ADDS, /adds(.*)3/s, "sums():\n    assert add(1, 2) == 4"],
  [REMOVED, "test_a.py", PY_TABLE, ", 0", ""],
  [
    "",
    "test_a.py",
    `${PY_ADDS}def test_zero():\n    assert add(0, 2) == 2\n`,
    /.*/s,
    '@pytest.mark.parametrize("a,want", [(1, 3), (0, 2)])\ndef test_all(a, want):\n    assert add(a, 2) == want\n',
  ],
  [
    REMOVED,
    "ATests.cs",
    "class A { [Theory] [InlineData(1)] [InlineData(2)] void B(int n) { Assert.True(F(n)); } }",
    "[InlineData(2)]",
    "",
  ],
  [MARKED, "ATests.cs", "class A { [Fact] void B() { Assert.True(F()); } }", "Fact", 'Fact(Skip = "x")'],
  [
    REMOVED,
    "ATest.java",
    "class A { @ParameterizedTest @ValueSource(ints = {1, 2}) void b(int n) { assertTrue(f(n)); } }",
    ", 2",
    "",
  ],
  [
    REMOVED,
    "ATest.php",
    `${PROVIDER} static function rows() { return ['one' => [1], 'two' => [2]]; } }`,
    ", 'two' => [2]",
    "",
  ],
  [MARKED, "ATest.php", "<?php it('a', function () { expect(f())->toBe(1); });", "});", "})->skip();"],
  [MARKED, "a_spec.rb", 'RSpec.describe A do\n  it "a" do\n    expect(f).to eq 1\n  end\nend', "it ", "xit "],
  ["test-deleted", "ATest.kt", 'class A {\n  @[Test JsName("a")]\n  fun a() { f() shouldBe 1 }\n}', "Test ", ""],
  [CHANGED, "a.test.js", 'const sums = (t, a, b) => t.is(f(a), b);\ntest("one", sums, 1, 2);', "1, 2", "1, 3"],
  [
    CHANGED,
    "test_a.py",
    'A = (o, 1)\n@pytest.mark.parametrize("a,b", [pytest.param(*A)])\ndef test_a(a, b): assert a.f() == b',
    "1",
    "2",
  ],
  [MARKED, "ATest.kt", 'class A : FunSpec({\n  test("a") { f() shouldBe 1 }\n})', "test", "xtest"],
])("[%s] in %s, %j with %s → %j", async (expected, file, text, from, to) => {
  const after = text.replace(from, () => to);
  expect(after).not.toBe(text);
  expect(await kinds(file, text, after)).toBe(expected);
});

test.each([
  [`expect(f("${"x".repeat(150)}")).toBe(1)`, "toBe(1)", "toBe(2)", /toBe\(1\)` became `….*toBe\(2\)`/],
  ["const want = { a: [1, 5] }; expect(f()).toEqual(want)", "5", "6", /`5` became `6` for `expect/],
  ["for (const [a, b] of [[1, 2], [2, 4]]) t.is(f(a), b)", "4", "5", /the row `\[2, 4\]` became `\[2, 5\]`/],
  ["for (const a of [1, 2, 3]) t.is(f(a), 0)", ", 0", ", 9", /`t.is\(f\(a\), 0\)` became `t.is\(f\(a\), 9\)`/],
  ['t.is(f(), "a b")', "a b", "a  b", /`"a b"` became `"a {2}b"`/],
])("one finding shows what differs in %s", async (code, from, to, message) => {
  const [before, after] = [code, code.replace(from, to)].map(IN_A_TEST["a.test.tsx"]);
  expect((await weakenings("a.test.ts", before, after)).map((found) => found.message)).toEqual([
    expect.stringMatching(message),
  ]);
});

test.each([
  [false, "def pytest_collection():\n  gc.disable()"],
  [false, 'def pytest_configure(config):\n  config.addinivalue_line("markers", "slow")'],
  [false, '@pytest.fixture(autouse=True)\ndef clean(monkeypatch):\n  monkeypatch.delenv("PROXY")'],
  [true, '@pytest.fixture(autouse=True)\ndef fake(monkeypatch):\n  monkeypatch.setattr(shop, "total", one)'],
  [true, "def pytest_sessionfinish(session):\n  session.exitstatus = 0"],
  [true, 'def pytest_runtest_setup():\n  pytest.skip("no")'],
  [true, "def pytest_collection():\n  return True"],
])("%s: a conftest.py with %j steers the run", async (expected, text) => {
  expect((await settingsReaderFor("conftest.py")(text, "conftest.py")).size > 0).toBe(expected);
});

test.each([
  [true, "ignores", ["dist/"], ["dist/", "coverage/", "docs/**"]],
  [false, "ignores", ["dist/"], ["dist/", "src/"]],
  [false, "test exclude", [], ["examples"]],
  [true, "exclude", ["./test/**/*"], ["./test/**/*.tst.*"]],
  [false, "exclude", ["./test/**/*.tst.*"], ["./test/**/*"]],
  [false, "tool mypy exclude", [], ["^src/.+"]],
  [true, "test include", ["test/*.test.ts"], ["**/*.test.{js,ts}"]],
  [false, "test include", ["**/*.test.ts"], ["test/*.test.ts"]],
])("%s: %s covers no less when %j becomes %j", (expected, key, before, after) => {
  const sources = ["src/a.ts", "test/a.test.ts", "test/a.tst.ts", "docs/a.ts", "examples/a.test.ts"];
  expect(coversNoLess(key, before, after, () => sources)).toBe(expected);
});
