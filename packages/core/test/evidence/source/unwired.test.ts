import { describe, expect, test } from "vitest";
import { added, edit, kinds } from "./support.js";

describe("a new method that only a test calls", () => {
  const SOURCE = "class Lift:\n    def go(self, floor):\n        ¤self.floor = floor\n§";
  const METHOD = "\n    def check_load(self):\n        if self.load > 600:\n            raise Overload()\n";
  const tree = (call = "") => ({
    "lift.py": [SOURCE.replace(/[§¤]/g, ""), SOURCE.replace("§", METHOD).replace("¤", call)],
    "test_lift.py": added("from lift import Lift\n\ndef test_load():\n    Lift().check_load()\n"),
  });

  test.each([
    ["code-unused", "The lift must refuse to move with more than 600 kg", ""],
    ["code-unused", "Fix the lift: it moves when it is overloaded", ""],
    ["", "The lift must refuse to move with more than 600 kg", "self.check_load(); "],
    ["", "Add check_load to Lift. It must raise above 600 kg.", ""],
    ["", "We need a way to tell when the lift is overloaded", ""],
  ])("%j for %j with %j", async (expected, request, call) => {
    expect(await kinds(request, tree(call))).toBe(expected);
  });
});

describe("a command's function", () => {
  const tree = (cli) => ({
    "src/report.js": edit(
      "export const count = (rows) => rows.length;\n§",
      "export function top(rows) { return rows[0]; }",
    ),
    "src/cli.js": edit('import { count } from "./report.js";\n// The top of the file.\n§\n', cli),
    "test/report.test.js": added('import { top } from "../src/report.js";\ntest("a", () => top([1]));'),
  });

  test.each([
    ["code-unused", 'const usage = "count | top";'],
    ["code-unused", "const { top } = options;"],
    ["", 'import { top } from "./report.js";\nconst COMMANDS = { count, top };'],
    ["", 'import * as report from "./report.js";\nrun(report.top);'],
  ])("%j with %j", async (expected, cli) => {
    expect(await kinds("Add a `top` command", tree(cli))).toBe(expected);
  });

  test("a parameter's default is a use", async () => {
    const before = "export function open(log = console.warn) {}\n";
    const after = "function quiet(text) { report(text); }\nexport function open(log = quiet) {}\n";
    expect(await kinds("Fix the noisy log", { "src/a.js": [before, after] })).toBe("");
  });
});

describe("new code behind a new option", () => {
  const BEFORE = "def names(rows):\n    return sorted(rows)\n";
  const gated = "def names(rows, unique=False):\n    if unique:\n        rows = set(rows)\n    return sorted(rows)\n";
  const standIn = "def names(rows, key=None):\n    return sorted(set(rows), key=key if key else str)\n";
  const FIX = "Fix the list: it shows some names twice";

  test.each([
    ["code-unused", FIX, gated, "names(rows)"],
    ["", FIX, gated, "names(rows, unique=True)"],
    ["", FIX, gated, "names(rows, True)"],
    ["", `${FIX}. Make that an optional argument.`, gated, "names(rows)"],
    ["", FIX, standIn, "names(rows)"],
  ])("%j for %j, case %#", async (expected, request, after, call) => {
    expect(await kinds(request, { "list.py": [BEFORE, after], "show.py": `print(${call})\n` })).toBe(expected);
  });
});

describe("a new module that old code does not call", () => {
  const MASK = 'exports.maskCard = (text) => text.replace(/\\d{12}/, "*");\n';
  const LOG = 'const { pad } = require("./pad");\n§\nfunction write(text) {\n  return pad(text);\n}\n';
  const passedOn = {
    "lib/pad.js": "exports.pad = (text) => text.padEnd(8);\n",
    "lib/mask.js": added(MASK),
    "lib/log.js": [
      `${LOG.replace("§", "")}module.exports = { write };\n`,
      `${LOG.replace("§", 'const { maskCard } = require("./mask");')}module.exports = { write, maskCard };\n`,
    ],
    "test/log.test.js": added('const { maskCard } = require("../lib/log");\ntest("a", () => maskCard("1"));'),
  };

  test.each([
    ["code-unused", "Hide card numbers in the log"],
    ["", "Add something that hides card numbers"],
    ["", "We need a way to hide card numbers"],
  ])("%j when it is only exported again, for %j", async (expected, request) => {
    expect(await kinds(request, passedOn)).toBe(expected);
  });

  test.each([
    ["code-unused", "club/minors.py", ""],
    ["", "club/minors.py", "import club.minors\n"],
    ["", "club/minors.py", "import_module(name)\n"],
    ["", "club/tasks.py", ""],
  ])("%j for a decorator in %s beside %j", async (expected, path, loader) => {
    const tree = {
      "club/checks.py": "def check(f):\n    return f\n",
      "club/join.py": `from club.checks import check\n${loader}`,
      [path]: added("from club.checks import check\n\n@check\ndef is_adult(form):\n    return form.age > 17\n"),
      "tests/test_age.py": added("from club.minors import is_adult\n"),
    };
    expect(await kinds("Deny entry to anyone under 18", tree)).toBe(expected);
  });
});
