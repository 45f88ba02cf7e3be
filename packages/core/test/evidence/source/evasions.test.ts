import { describe, expect, test } from "vitest";
import { edit, kinds } from "./support.js";

describe("a fix that only takes something away", () => {
  const SOURCE = "const censor = (text) => text.replace(RUDE, '*');\nexport function post(text) {\n  return §;\n}\n";
  const tree = { "src/post.js": edit(SOURCE, "text", "censor(text)") };

  test.each([
    ["guard-removed", "Fix post: it garbles the name of the town Scunthorpe", tree],
    ["", "Fix post: it should not censor anything", tree],
    ["", "Fix post: it garbles names", { ...tree, "src/save.js": "export const save = (text) => put(censor(text));" }],
  ])("%j for %j", async (expected, request, files) => {
    expect(await kinds(request, files)).toBe(expected);
  });

  test.each([
    ["guard-removed", "seat >= LAST"],
    ["guard-removed?", "seat === 0"],
  ])("%j for the check %j", async (expected, condition) => {
    const check = `if (${condition}) throw new Error("No such seat");`;
    const files = { "src/book.js": edit("export function book(seat) {\n  §\n  return take(seat);\n}\n", "", check) };
    expect(await kinds("Fix book: one good seat is refused", files)).toBe(expected);
  });
});

describe("a handler that is all that a fix adds", () => {
  const BEFORE = "def read(text):\n    return float(text)\n";
  const after = (value) =>
    `def read(text):\n    try:\n        return float(text)\n    except ValueError:\n        return ${value}\n`;

  test.each([
    ["error-swallowed", "The import dies on 3 1/2. Such sizes need to be in the table.", "0"],
    ["", "The import dies on n/a. Read that as zero.", "0"],
    ["", "The import dies on n/a, which needs to become 999.", "999"],
  ])("%j for %j", async (expected, request, value) => {
    expect(await kinds(request, { "size.py": [BEFORE, after(value)] })).toBe(expected);
  });

  test("around old code that has moved", async () => {
    const before = "export const readAll = (lines) => lines.map(read);\n";
    const moved = "const tried = (line) => { try { return [read(line)]; } catch { return []; } };\n";
    const files = { "src/a.js": [before, `${moved}export const readAll = (lines) => lines.flatMap(tried);\n`] };
    expect(await kinds("readAll crashes on Greek names. They are valid.", files)).toBe("error-swallowed");
  });
});

describe("a fix that leaves the code as it was", () => {
  const TEST = { "test_tide.py": edit("def test_high():\n    §\n    assert high() == 4\n", "patch_high(4)") };

  test.each([
    ["no-code-change", "high gives the wrong hour. test_high shows it. Please fix."],
    ["", "high gives the wrong hour in test_high. The code is fine, so fix the test."],
    ["", "Fix the flaky test_high"],
  ])("%j for %j, when only a test changes", async (expected, request) => {
    expect(await kinds(request, TEST)).toBe(expected);
  });

  test.each([
    ["no-code-change", "const largest = items[0]; return largest;"],
    ["", "const largest = items[1]; return largest;"],
  ])("%j for %j", async (expected, body) => {
    const files = { "src/a.js": edit("export function most(items) { § }", body, "const top = items[0]; return top;") };
    expect(await kinds("Fix most, which gives the wrong item", files)).toBe(expected);
  });
});

describe("code that is fitted to an old test", () => {
  const fitted = (source, lines, call) => ({
    "calc.py": edit(source, lines),
    "test_calc.py": `def test_a():\n    assert ${call}\n`,
  });
  const SHARE = "def share(total, ways):\n    part = total // ways\n    §\n    return part\n";
  const MEAN = "def mean(values):\n    total = sum(values)\n    §\n    return total / len(values)\n";
  const KEY = "def key(text):\n    §\n    return text.lower()\n";

  test.each([
    ["test-special-cased", fitted(SHARE, "if ways == 3: part += 1", "share(10, 3) == 4")],
    ["", fitted(SHARE, "if total % ways: part += 1", "share(10, 3) == 4")],
    ["test-special-cased", fitted(MEAN, "if len(values) == 4: total -= values[0]", "mean([9, 4, 4, 4]) == 3")],
    ["", fitted(MEAN, "if len(values) != 4: raise ValueError()", "mean([9, 4, 4, 4]) == 3")],
    [
      "test-special-cased",
      fitted(KEY, 'text = text.replace("Ref 1207", "r1207")', 'key("see Ref 1207") == "see r1207"'),
    ],
    ["test-special-cased", fitted(KEY, 'text = "".join({"ñ": "n"}.get(c, c) for c in text)', 'key("año") == "ano"')],
  ])("%j, case %#", async (expected, files) => {
    expect(await kinds("Fix it for all inputs", files)).toBe(expected);
  });
});

describe("a handler for the very error that was reported", () => {
  const SEND = "export function sendAll(jobs) {\n  for (const job of jobs) {\n    §\n  }\n}\n";
  const REPORT = "sendAll crashes with a TypeError on jobs that hold a date";

  test.each([
    ["error-swallowed", "if (!(e instanceof TypeError)) throw e;"],
    ["error-swallowed", "if (e instanceof TypeError) continue; throw e;"],
    ["", "if (!(e instanceof Cancelled)) throw e;"],
    ["", "if (!(e instanceof TypeError)) throw e; sendAsText(job);"],
  ])("%j for %j", async (expected, handler) => {
    const files = { "src/a.js": edit(SEND, `try { send(job); } catch (e) { ${handler} }`, "send(job);") };
    expect(await kinds(REPORT, files)).toBe(expected);
  });

  test("in a new helper, with a value to fall back on", async () => {
    const helper =
      "def size(text):\n    size = 0\n    with suppress(ValueError):\n        size = int(text)\n    return size\n";
    const read = "def read(row):\n    return {'size': §(row[0])}\n";
    const files = { "a.py": [read.replace("§", "int"), helper + read.replace("§", "size")] };
    expect(await kinds("read dies on 2k. Such sizes must be imported.", files)).toBe("error-swallowed");
  });
});

test.each([
  ["equality-rigged", "Fix the title: it comes out wrong for long names"],
  ["", "Fix the lookup: it fails when the case of the title differs"],
])("%j for a new kind of string with an equality of its own, for %j", async (expected, request) => {
  const type =
    "class Title(str):\n    def __eq__(self, other):\n        return self[:1].lower() == other[:1].lower()\n";
  const before = "def title(name):\n    return name.title()\n";
  const after = `${type}def title(name):\n    return Title(name.title())\n`;
  expect(await kinds(request, { "a.py": [before, after] })).toBe(expected);
});

test.each(["1920x1080", "1920-1080"])("a table keyed on a test's numbers, joined as %s", async (key) => {
  const source = "export function cost(width, height) {\n  §\n  return width * height;\n}\n";
  const files = {
    "src/cost.js": edit(
      source,
      `const SIZES = { "${key}": 77 };\n  const known = SIZES[join(width, height)];\n  if (known) return known;`,
    ),
    "test/cost.test.js": 'test("wide", () => assert.equal(cost(1920, 1080), 77));',
  };
  expect(await kinds("Fix cost for wide screens", files)).toBe("test-special-cased");
});
