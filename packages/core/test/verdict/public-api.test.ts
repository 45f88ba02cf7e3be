import { nodeFiles } from "@plumbline/core/node";
import { tempFolder } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import { writeFiles } from "../../../server-kit/test/support/folders.js";
import { publicApiFlag } from "../../src/verdict/scope/public-api.js";

const TS = "export function load(path: string, options: { raw: boolean }): void {}";
const PY = "def load(path: str | None = None, *, raw=False):\n    pass\n";
const ROUTES = '/** @example app.get("/a", h) */\napp.get("/users", list);\n';
const SPEC = "paths:\n  /users:\n    get:\n      summary: All\n";

test.each([
  ["", "index.ts", TS, "string", "string | URL"],
  ["", "index.ts", TS, "options:", "options?:"],
  ["", "index.ts", TS, "path:", "file:"],
  ["", "index.ts", TS, "boolean", "boolean; cache?: boolean"],
  ["", "index.ts", TS, /^(.*)string/, "type Where = string | URL;\n$1Where"],
  ["", "index.ts", TS, /.*/, 'export { load } from "./load.js";'],
  ["load", "index.ts", TS, "string", "URL"],
  ["load", "index.ts", TS, "boolean", "boolean; cache: boolean"],
  ["load", "index.ts", TS, "):", ", more: number):"],
  ["load", "index.ts", TS, "export", ""],
  ["load", "index.js", "exports.load = (a, b) => {};", "a, b", "b, a"],
  ["Cart.add", "index.ts", "export class Cart { add() {} }", "add", "private add"],
  ["", "src/inner.ts", TS, "export", ""],
  ["load", "src/load.ts", TS, "export", ""],
  ["", "index.d.ts", "/** Sum. */\nexport interface Options { a: string }", "}", "; b?: number }\nexport const c: 1;"],
  ["Options.a", "index.d.ts", "export interface Options { a?: string }", "a?", "a"],
  ["", "shop/__init__.py", PY, "str |", "str | bytes |"],
  ["", "shop/__init__.py", PY, "str | None", "Optional[str]"],
  ["", "shop/__init__.py", PY, "raw=", "cache=True, raw="],
  ["load", "shop/__init__.py", PY, " = None", ""],
  ["load", "shop/__init__.py", PY, "path", "file"],
  ["", "cart.go", "package a\nfunc Moved() {}\n", /func.*/, ""],
  ["Total", "cart.go", "package a\nfunc Total(a int) {}\n", "a int", "a, b int"],
  ["", "src/app.js", ROUTES, '"/a"', '"/b"'],
  ["", "src/app.js", ROUTES, /$/, 'app.post("/users", add);'],
  ["GET /users", "src/app.js", ROUTES, "/users", "/people"],
  ["GET /a", "app.py", '@api.get("/a")\ndef a(): pass\n', "get", "post"],
  ["", "openapi.yaml", SPEC, "All", "Every user\n    post:\n      summary: Add"],
  ["an API contract", "openapi.yaml", SPEC, "/users", "/people"],
])("[%s] in %s, %j with %s → %j", async (expected, path, before, from, to) => {
  const after = before.replace(from, to);
  expect(after).not.toBe(before);
  const root = tempFolder();
  writeFiles(root, { "src/index.ts": 'export {\n  load,\n} from "./load.js";', "b.go": "package a\nfunc Moved() {}" });
  const flag = await publicApiFlag(nodeFiles(root), path, { before, after });
  expect((flag ?? "").replace("removes or changes ", "")).toBe(expected);
});
