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
