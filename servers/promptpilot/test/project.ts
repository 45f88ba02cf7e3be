import { readFileSync } from "node:fs";
import { join } from "node:path";
import { connect, tempRepo, writeFiles } from "@plumbline/server-kit/testing";
import { program } from "../src/program.js";

export const READY = "ready-for-human-review";
export const MATH = "export function add(a, b) {\n  return a + b;\n}\n";
export const SUBTRACT = "export function subtract(a, b) {\n  return a - b;\n}\n";
export const TESTS = `import assert from "node:assert";
import { test } from "node:test";
import { add } from "../src/math.js";

test("adds", () => {
  assert.equal(add(1, 2), 3);
});

test("adds zero", () => {
  assert.equal(add(1, 0), 1);
});
`;
export const manifest = (fields = {}) =>
  JSON.stringify({ name: "calc", type: "module", scripts: { test: "node --test" }, ...fields }, null, 2);
export const FILES = {
  ".gitignore": ".env\nnode_modules/\n",
  ".env": "TOKEN=one\n",
  "package.json": manifest(),
  "src/math.js": MATH,
  "src/format.js": "export const format = (n) => String(n);\n",
  "test/math.test.js": TESTS,
  "notes.md": "# Notes\n",
};

/** The same project with a check that starts the runner directly, which is far quicker than through npm. */
export const DIRECT = { ...FILES, "plumbline.config.json": '{"checks": {"test": "node test/math.test.js"}}' };

/** A server on a real repository, with a spec that allows src/math.js. `dirty` is the user's uncommitted work. */
export async function start({
  files = FILES,
  dirty = {},
  spec = {},
  target = program,
  root = tempRepo(files),
  ...options
} = {}) {
  writeFiles(root, dirty);
  const session = await connect(target, { cwd: root, ...options });
  const newSpec = (args = {}) =>
    session.call("create_task_spec", {
      request: "Add a subtract function to src/math.js",
      allowedFiles: ["src/math.js"],
      ...args,
    });
  const created = spec && (await newSpec(spec));
  const specId = created?.spec.id;
  const write = (tree) => writeFiles(root, tree);
  const read = (path) => readFileSync(join(root, path), "utf8");
  return {
    ...session,
    root,
    specId,
    created,
    newSpec,
    write,
    read,
    implement: () => write({ "src/math.js": read("src/math.js") + SUBTRACT }),
    review: (args = {}) => session.call("review_implementation", { specId, runChecks: true, ...args }),
    scope: (args = {}) => session.call("check_change_scope", args),
    editSpec(edit) {
      const path = `.promptpilot/specs/${specId}.json`;
      const saved = JSON.parse(read(path));
      edit(saved);
      write({ [path]: JSON.stringify(saved) });
    },
  };
}
