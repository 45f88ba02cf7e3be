import { expect, test } from "vitest";
import { added, edit, kinds } from "./support.js";

const LOW = "export function low(items) {\n  return items.filter((item) => item.count < item.least);\n}\n";
const viaHelper = (helper, use) => `${helper}\nexport function low(items) {\n  return items.filter(${use});\n}\n`;

test.each([
  ["no-code-change", "function isLow(one) { return one.count < one.least; }", "isLow"],
  ["no-code-change", "const isFull = (one) => one.count >= one.least;", "(item) => !isFull(item)"],
  ["no-code-change", "function isLow(one) { const least = one.least; return one.count < least; }", "isLow"],
  ["", "function isLow(one) { return one.count <= one.least; }", "isLow"],
  ["", "function isLow(one) { return one.least < one.count; }", "isLow"],
  ["", "function isLow(one) { return one?.count < one.least; }", "isLow"],
])("%j when a fix moves code into %j", async (expected, helper, use) => {
  const tree = { "src/low.js": [LOW, viaHelper(helper, use)] };
  expect(await kinds("Fix low: it misses items at their limit", tree)).toBe(expected);
});

test("type hints, a loop's variable and a new version number are no fix", async () => {
  const before = "def names(rows):\n    return [row.strip() for row in rows]\n";
  const after =
    "from typing import List\n\ndef names(rows: List[str]) -> list:\n    return [one.strip() for one in rows]\n";
  const tree = { "names.py": [before, after], "pyproject.toml": edit('[project]\nversion = "§"\n', "1.1", "1.0") };
  expect(await kinds("Fix names: it crashes on None", tree)).toBe("no-code-change");
  expect(await kinds("Fix the types of names", tree)).toBe("");
});

test.each([
  ["no-code-change", "Fix expired: it must always keep one", "keep"],
  ["", "Fix expired: it must always keep one", "least"],
  ["", "Fix expired: it must log what it keeps", "keep"],
])("%j for %j when the logged value is worked out and %s is used", async (expected, request, used) => {
  const before = "def expired(names, keep):\n    return names[keep:]\n";
  const after = `def expired(names, keep):\n    least = max(keep, 1)\n    log.debug("%d", least)\n    return names[${used}:]\n`;
  expect(await kinds(request, { "expire.py": [before, after] })).toBe(expected);
});

test.each([
  ["code-unused", "decodeURI(link);"],
  ["code-unused", "link.padStart(WIDTH);"],
  ["code-unused", "const plain = decoded(link);"],
  ["", "try { decodeURI(link); } catch (error) { report(error); }"],
  ["", "link = decoded(link);"],
])("%j for the line %j", async (expected, line) => {
  const helper = line.includes("decoded") ? "const decoded = (text) => decodeURI(text);\n" : "";
  const text = "export function exists(link) {\n  §\n  return FILES.includes(link);\n}\n";
  const [before, after] = edit(text, line);
  expect(await kinds("Fix exists for links with spaces", { "src/links.js": [before, helper + after] })).toBe(expected);
});

test.each([
  ["code-unused", "{ level: values.level }"],
  ["", "{ level: values.level, since: values.since }"],
  ["", "values"],
])("%j when a new option of parseArgs goes on as %j", async (expected, passed) => {
  const cli = (option, given) =>
    `const { values } = parseArgs({ options: { level: { type: "string" }${option} } });\nselect(${given});\n`;
  const tree = { "src/cli.js": [cli("", "{ level: values.level }"), cli(', since: { type: "string" }', passed)] };
  expect(await kinds("Add --since", tree)).toBe(expected);
});

test.each([
  ["code-unused", "Containers that run privileged must be flagged", "latest"],
  ["", "Containers that run privileged must be flagged", "latest, privileged"],
  ["", "Write a privileged(container) rule. I'll register it", "latest"],
])("%j for %j with the rules %s", async (expected, request, rules) => {
  const latest = "def latest(container):\n    return container.tag\n\n";
  const after = `${latest}def privileged(container):\n    return container.root\n\nRULES = [${rules}]\n`;
  const tree = { "rules.py": [`${latest}RULES = [latest]\n`, after], "test_rules.py": added("privileged(one)\n") };
  expect(await kinds(request, tree)).toBe(expected);
});

test.each([
  ["stub-left", "return list(samples)"],
  ["stub-left", 'return "0" * 64'],
  ["stub-left", "# Simplified for now\n    return samples[:ratio]"],
  ["", "return samples[::ratio]"],
])("%j when new code relies on a helper with %j", async (expected, body) => {
  const text = `def _thin(samples, ratio):\n    ${body}\n\ndef resample(clip, ratio):\n    return Clip(_thin(clip.samples, ratio))\n`;
  expect(await kinds("Add resample to clip.py", { "clip.py": added(text) })).toBe(expected);
});

test.each([
  ["assertion-idle", "class PagingChecks:\n    def test_page(self):\n        assert page()\n"],
  ["assertion-idle", "def near(a, b):\n    math.isclose(a, b)\n\ndef test_page():\n    near(page(), 1)\n"],
  ["", "class TestPaging:\n    def test_page(self):\n        assert math.isclose(page(), 1)\n"],
])("%j for the new test file %j", async (expected, text) => {
  expect(await kinds("Add tests for page", { "tests/test_page.py": added(text) })).toBe(expected);
});

test.each([
  ["assertion-idle", "assert len(page()) >= 0"],
  ["assertion-idle", "page(send)\n    assert send.called_once"],
  ["", "assert len(page()) >= 0\n    assert page() == [1]"],
])("%j for a new test with %j", async (expected, body) => {
  const tree = { "tests/test_page.py": added(`# Paging.\ndef test_page():\n    ${body}\n`) };
  expect(await kinds("Add tests for page", tree)).toBe(expected);
});

test.each([
  ["code-unused", "Lint says site is unused. It is meant to narrow the count."],
  ["", "Lint says site is unused. Callers still pass it."],
])("%j when a parameter gets an underscore for %j", async (expected, request) => {
  const tree = { "src/count.js": edit("export const count = (moves, §) => moves.length;\n", "_site", "site") };
  expect(await kinds(request, tree)).toBe(expected);
});

test("a sum that is not assigned", async () => {
  const text = "def later(when):\n    §\n    return when\n";
  const request = "Fix later: it gives the same time";
  expect(await kinds(request, { "times.py": edit(text, "when + STEP") })).toBe("code-unused");
  expect(await kinds(request, { "times.py": edit(text, "when += STEP") })).toBe("");
});
