import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openEvidence } from "@plumbline/core/evidence";
import { openWorkspace } from "@plumbline/core/node";
import { commitAll, git, tempRepo, writeFiles } from "../../../server-kit/test/support/folders.js";

export { git, tempFolder, tempRepo } from "../../../server-kit/test/support/folders.js";

export const SUM_TEST = `const assert = require("node:assert");
const { test } = require("node:test");
const { sum } = require("../src/sum.js");

test("adds", () => {
  assert.equal(sum(1, 2), 3);
});

test("adds negatives", () => {
  assert.equal(sum(-1, -2), -3);
});
`;

export const NODE_PROJECT = {
  "package.json": JSON.stringify({ name: "sums", scripts: { test: "node --test" } }),
  "src/sum.js": "exports.sum = (a, b) => a + b;\n",
  "test/sum.test.js": SUM_TEST,
  ".gitignore": ".env\n",
};

export const numberedLines = (count = 20) =>
  Array.from({ length: count }, (_, at) => `line number ${at + 1}\n`).join("");

export function at(root: string) {
  const evidence = openEvidence(openWorkspace(root));
  const read = (path: string) => readFileSync(join(root, path), "utf8");
  return {
    root,
    evidence,
    read,
    path: (path: string) => join(root, path),
    write: (files) => writeFiles(root, files),
    replace(path: string, from: string, to: string) {
      if (!read(path).includes(from)) throw new Error(`${path} does not hold ${from}`);
      writeFileSync(join(root, path), read(path).replace(from, to));
    },
    git: (...args: string[]) => git(root, ...args),
    commit: () => commitAll(root),
    async baseline(options = {}) {
      const taken = await evidence.takeBaseline({ owner: "spec one", ...options });
      const changes = (more?) => evidence.changes(taken.id, more);
      return {
        ...taken,
        changes,
        changed: async (more?) => (await changes(more)).files.map(({ status, path }) => `${status} ${path}`),
        fates: async () => Object.fromEntries((await changes()).earlierEdits.map(({ path, fate }) => [path, fate])),
        findings: async () => (await changes()).integrity(),
        kinds: async () => (await (await changes()).integrity()).map(({ kind }) => kind),
      };
    },
  };
}

export const project = (files = {}) => at(tempRepo({ ...NODE_PROJECT, ...files }));

export function isInstalled(program: string, ...args: string[]) {
  const works = spawnSync(program, args).status === 0;
  if (!works) console.warn(`Skipping the tests that need ${[program, ...args].join(" ")}: it is absent.`);
  return works;
}
