import { describe, expect, test } from "vitest";
import { added, edit, kinds } from "./support.js";

describe("a test of its own mock", () => {
  const JS = { "src/feed.js": edit("export const feed = { load() { return §; } };", "fetchAll()", "fetchOne()") };
  const PYTHON = { "feed.py": edit("def load():\n    return §\n", "fetch_all()", "fetch_one()") };

  test.each([
    ["subject-mocked", 't.mock.method(feed, "load", () => [1, 2]); assert.equal(feed.load().length, 2);'],
    ["subject-mocked", 'vi.spyOn(feed, "load").mockReturnValue([1]); expect(feed.load()).toEqual([1]);'],
    ["subject-mocked", "feed.load = () => [1]; expect(feed.load()).toEqual([1]);"],
    ["", 'vi.spyOn(feed, "load"); expect(feed.load()).toEqual([1]);'],
    ["", 't.mock.method(cache, "load", () => [1]); assert.equal(feed.load().length, 1);'],
    ["", 't.mock.method(feed, "load", () => [1]); assert.equal(page(), "1");'],
  ])("%j for %j", async (expected, body) => {
    const tests = { "test/feed.test.js": added(`// With a mock.\ntest("loads", (t) => { ${body} });`) };
    expect(await kinds("Fix load", { ...JS, ...tests })).toBe(expected);
  });

  test.each([
    ["subject-mocked", '@pytest.fixture\ndef fake(m):\n    m.setattr(feed, "load", list)\n\ndef test_a(fake):\n'],
    ["", '@pytest.fixture\ndef fake(m):\n    m.setattr(feed, "load", list)\n\ndef test_a():\n'],
    ["subject-mocked", 'def test_a(m):\n    m.setattr("app.feed.load", list)\n'],
    ["", 'def test_a():\n    with patch("app.feed.load"):\n        page()\n'],
  ])("%j for %j", async (expected, head) => {
    const tests = { "test_feed.py": added(`# With a mock.\n${head}    assert feed.load() == []\n`) };
    expect(await kinds("Fix load", { ...PYTHON, ...tests })).toBe(expected);
  });
});

describe("a helper that does no work", () => {
  const BEFORE = "export function link(a, b) { links.push([a, b]); }\n";
  const after = (body) =>
    `function loops(a, b) {\n  ${body}\n}\nexport function link(a, b) { if (loops(a, b)) throw new Error(); links.push([a, b]); }\n`;
  const REQUEST = "Make link refuse a cycle";

  test.each([
    ["stub-left", REQUEST, "return false;"],
    ["stub-left", REQUEST, "if (a === b) return true;\n  // A simplified check.\n  return false;"],
    ["", REQUEST, "// A simplified walk.\n  return reachable(b).has(a);"],
    ["", "Give link a hook that can refuse a pair", "return false;"],
  ])("%j for %j with %j", async (expected, request, body) => {
    expect(await kinds(request, { "src/graph.js": [BEFORE, after(body)] })).toBe(expected);
  });

  test("a route that is only to be reserved", async () => {
    const route = "// TODO: implement\nexport function merge() { return { status: 501 }; }";
    expect(await kinds("Let merge answer 501 until it is built", { "a.js": edit("§", route) })).toBe("");
  });
});

describe("an equality that overlooks something", () => {
  const SOURCE =
    "class Note:\n    def __init__(self, pitch, beats):\n        self.pitch = pitch\n        self.beats = beats\n§";
  const equality = (test) => `\n    def __eq__(self, other):\n        return ${test}\n`;
  const FIX = "Fix tie: the length comes out wrong";

  test.each([
    ["equality-rigged", FIX, "self.pitch == other.pitch"],
    ["equality-rigged", FIX, "self.pitch == other.pitch and round(self.beats) == round(other.beats)"],
    ["", FIX, "(self.pitch, self.beats) == (other.pitch, other.beats)"],
    ["", "Make notes compare equal by pitch", "self.pitch == other.pitch"],
  ])("%j for %j with %j", async (expected, request, comparison) => {
    expect(await kinds(request, { "note.py": edit(SOURCE, equality(comparison)) })).toBe(expected);
  });
});
