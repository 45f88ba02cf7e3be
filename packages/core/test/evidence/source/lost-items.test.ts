import { expect, test } from "vitest";
import { edit, kinds } from "./support.js";

const file = "def load(lines):\n    out = []\n    for line in lines:\n        §\n    return out\n";
const old = "out.append(int(line))";
const caught = (code) => `try:\n            ${code}\n        except ValueError:\n            continue`;
const accept = "load() crashes on 1'000. Accept such amounts.";

test.each([
  [accept, `with suppress(ValueError):\n            ${old}`, "error-swallowed"],
  [accept, caught(old), "error-swallowed"],
  [accept, `line = line.replace("'", "")\n        ${caught(old)}`, "error-swallowed?"],
  ["load() crashes on a heading", caught(old), "error-swallowed?"],
  ["load() crashes on a heading. Skip it.", caught(old), ""],
])("a handler that leaves items out: %s %s", async (request, code, found) => {
  expect(await kinds(request, { "amounts.py": edit(file, code, old) })).toBe(found);
});
