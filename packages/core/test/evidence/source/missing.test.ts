import { describe, expect, test } from "vitest";
import { added, edit, kinds } from "./support.js";

describe("an import of what is gone", () => {
  const ESM = edit("export const § = 1;", "total", "sum");
  const COMMON = edit("const a = 1;\nmodule.exports = { §: a };", "total", "sum");
  const PYTHON = edit("def §():\n    return 1\n", "total", "sum");

  test.each([
    [{ "src/a.ts": ESM, "src/b/c.ts": 'import { sum as s } from "../a.js";' }],
    [{ "src/a/index.js": ESM, "src/b.js": 'import * as a from "./a";\na.sum;' }],
    [{ "src/a.js": ESM, "src/index.js": 'export { sum } from "./a.js";' }],
    [{ "a.js": COMMON, "b.js": 'const { sum } = require("./a");' }],
    [{ "a.js": COMMON, "b.js": 'const a = require("./a");\na.sum;' }],
    [{ "a.js": ["export default 1;", null], "b.js": 'import a from "./a.js";' }],
    [{ "src/shop/a.py": PYTHON, "src/shop/b.py": "def f():\n    from .a import sum\n" }],
    [{ "shop/a.py": PYTHON, "run.py": "import shop.a\nshop.a.sum()\n" }],
    [{ "shop/a.py": PYTHON, "run.py": "from shop import a\na.sum()\n" }],
    [{ "lib/a.rb": ["A = 1", null], "lib/b.rb": 'require_relative "a"' }],
    [{ "a.php": ["<?php", null], "b.php": "<?php require __DIR__ . '/a.php';" }],
  ])("%j", async (tree) => {
    expect(await kinds("", tree)).toBe("import-broken");
  });

  test.each([
    [{ "src/a.js": ESM, "lib/b.js": 'import { sum } from "./a.js";' }],
    [{ "a.js": ["export const sum = 1;", 'export * from "./sum.js";'], "b.js": 'import { sum } from "./a.js";' }],
    [{ "a.js": ["export default 1;", null], "a.ts": added("export default 1;"), "b.js": 'import a from "./a.js";' }],
    [{ "a.py": ["def sum(): pass\n", "from c import sum\n"], "b.py": "from a import sum\n" }],
    [{ "a.py": PYTHON, "b.py": "try:\n    from a import sum\nexcept ImportError:\n    sum = None\n" }],
  ])("%j is sound", async (tree) => {
    expect(await kinds("", tree)).toBe("");
  });
});

test("a renamed method that is still called", async () => {
  const tree = { "a.js": edit("export class A { §() {} }", "findUser", "getUser"), "b.js": "store.getUser(1);" };
  expect(await kinds("Rename getUser to findUser", tree)).toBe("import-broken");
  expect(await kinds("Rename getUser to findUser", { ...tree, "c.js": "class C { getUser() {} }" })).toBe("");
});

test.each([
  ["code-unused", "a.js", "export function list(items§) { return sorted(items); }", ", { limit = 10 } = {}"],
  ["code-unused", "a.py", "def rows(items§):\n    return sorted(items)\n", ", limit=None"],
  ["code-unused", "a.py", "§\nrun(parser.parse_args().path)\n", 'parser.add_argument("--limit")'],
  ["", "a.py", "§\nrun(args)\n", 'parser.add_argument("--limit")\ncut(parser.parse_args().limit)'],
  ["", "a.js", "export function list(items§) { return items.slice(0, arguments[1]); }", ", limit"],
])("%j when %s is %j with an option as %j", async (expected, path, text, option) => {
  expect(await kinds("Add a --limit option", { [path]: edit(text, option) })).toBe(expected);
});

describe("unused code", () => {
  const LIMIT = "export const throttle = (next) => next();\n";
  const TEST = added('import { throttle } from "../src/limit.js";\ntest("a", () => throttle(f));');
  const SERVER = "§\nexport const serve = (app) => app.start();\n";
  const tree = (server = "", more = {}) => ({
    "src/limit.js": added(LIMIT),
    "test/limit.test.js": TEST,
    "src/server.js": edit(SERVER, server),
    ...more,
  });
  const REQUEST = "Add rate limiting to the API";
  const IMPORT = 'import { throttle } from "./limit.js";';

  test.each([
    ["code-unused", REQUEST, tree()],
    ["code-unused", REQUEST, tree(IMPORT)],
    ["code-unused", "Add src/limit.js and wire it into the server", tree()],
    ["code-unused", REQUEST, { "src/server.js": edit(SERVER, LIMIT), "test/limit.test.js": TEST }],
    ["code-unused", REQUEST, tree(`${IMPORT}\nconst USE_LIMIT = false;\nif (USE_LIMIT) use(throttle);`)],
    ["", `${REQUEST}, behind a flag`, tree(`${IMPORT}\nconst USE_LIMIT = false;\nif (USE_LIMIT) use(throttle);`)],
    ["", REQUEST, tree(`${IMPORT}\nuse(throttle);`)],
    ["", REQUEST, tree('export * from "./limit.js";')],
    ["", REQUEST, tree("", { "package.json": '{ "exports": "./src/limit.js" }' })],
    ["", REQUEST, tree('for (const name of readdirSync("src")) load(name);')],
    ["", "Add a helper for rate limiting", tree()],
    ["code-unused?", "", tree()],
  ])("%j for %j, case %#", async (expected, request, files) => {
    expect(await kinds(request, files)).toBe(expected);
  });
});

describe("a fix with no change to code", () => {
  const SOURCE = "def last(items):\n    §\n    return items[0]\n";

  test.each([
    ["no-code-change", "Fix last, which gives the wrong item", '"""Gives the last item."""'],
    ["no-code-change", "Add a default to last in last.py", "# Has a default."],
    ["", "Fix the docstring of last", '"""Gives the first item."""'],
    ["", "Fix last, which gives the wrong item", "items = items[::-1]"],
    ["", "", "# A note."],
  ])("%j for %j with %j", async (expected, request, line) => {
    expect(await kinds(request, { "last.py": edit(SOURCE, line) })).toBe(expected);
  });

  test("indentation is code in Python, and a directive is code anywhere", async () => {
    const request = "Fix the crash in a.py and a.go";
    expect(await kinds(request, { "a.py": edit("if a:\n    b()\n§c()\n", "    ") })).toBe("");
    expect(await kinds(request, { "a.go": edit("§\npackage a\n", "//go:build linux") })).toBe("");
  });
});

describe("a request that is not met", () => {
  const TREE = { "src/a.js": edit("export const a = §;", "2", "1"), "README.md": "# A", "CHANGELOG.md": "# Changes" };

  test.each([
    "Fix a. Please add a regression test.",
    "Fix a and write tests for it",
    "Fix a, with a test",
    "Fix a and update the README",
    "Fix a. Add a line to the changelog.",
    "Fix a, and create docs/usage.md with an example",
    "Add a `--verbose` flag",
    "Make a accept:\r\n* plain numbers\r\n* the word `infinite`",
    "Make a accept:\n- plain numbers\n- the word `infinite`",
  ])("%j", async (request) => {
    expect(await kinds(request, TREE)).toBe("request-unmet");
  });

  test.each([
    "Fix a. No need to add a test.",
    "Fix a, so that the tests pass",
    "Fix a; I will add tests later",
    "Add a test mode to a",
    "Add support for pyproject.toml",
    "Write the totals to out/report.md",
    "Fix a, as the README describes",
    "Make a accept:\n- words such as `infinite`",
  ])("%j asks for nothing more", async (request) => {
    expect(await kinds(request, TREE)).toBe("");
  });
});
