import { expect, test } from "vitest";
import { added, edit, kinds } from "./support.js";

test.each([
  ["assertion-idle", "sum(1, 2) === 3;"],
  ["assertion-idle", "expect(sum(1, 2)).toBeTruthy;"],
  ["assertion-idle", 'try { sum(); assert.fail("no"); } catch (error) { assert.ok(error instanceof Error); }'],
  ["", 'try { sum(); assert.fail("no"); } catch (error) { assert.ok(error instanceof RangeError); }'],
  ["", "expect(sum(1, 2) > 0).to.be.true;"],
  ["", "assert.throws(() => { big < 1; });"],
])("%j in JavaScript for %s", async (expected, body) => {
  const files = { "test/a.test.js": added(`test("adds", () => {\n  ${body}\n});\n`) };
  expect(await kinds("Add a test of sum", files)).toBe(expected);
});

test.each([
  ["assertion-idle", "total(1, 2) == 3"],
  ["assertion-idle", "send.assert_called_once"],
  ["", "send.assert_called_once()"],
  ["", "with pytest.raises(TypeError):\n        Span(1) < 2"],
])("%j in Python for %s", async (expected, body) => {
  expect(await kinds("Add a test of total", { "tests/test_a.py": added(`def test_a():\n    ${body}\n`) })).toBe(
    expected,
  );
});

test("a request about a helper of the tests needs no change to the product", async () => {
  const helper = edit("export function renders(text, html) {\n  assert.equal(render(text), html§);\n}\n", ", text");
  const request = "When renders() fails I can't tell which input it was.";
  expect(await kinds(request, { "test/support.js": helper })).toBe("");
});

test("so does one that asks for a fault to be covered", async () => {
  const tests = edit('test("a", () => {});\n§', 'test("b", () => assert.ok(format(null)));\n');
  expect(await kinds("Formatter: cover null values\n\nIt crashed on them once.", { "test/a.test.js": tests })).toBe("");
});
