// The messages here are those that release 267c29e stored.
import { tempRepo, writeFiles } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import { openEvidence } from "../../packages/core/src/evidence/index.js";
import { openWorkspace } from "../../packages/core/src/node/index.js";
import { assess } from "../../packages/core/src/verdict/index.js";

const TEST = "test/sum.test.js";
const CONFIG = ".mocharc.json";
const sums = (three, zero = 0) =>
  `test("adds", () => {\n  assert.equal(sum(1, 2), ${three});\n  assert.equal(sum(0, 0), ${zero});\n});\n`;
const ignoring = (glob) => JSON.stringify({ ignore: [glob] });
const SHOWN = [
  'In "adds" in test/sum.test.js, `assert.equal(sum(1, 2), 3)` became `assert.equal(sum(1, 2), 4)`.',
  ".mocharc.json was changed, and with it how checks run or what they cover.",
];
const APPROVED = { [TEST]: sums(4), [CONFIG]: ignoring("test/slow.js") };

test.each([
  ["covers what has not changed", {}, {}, []],
  ["covers an assertion whose file was edited elsewhere", {}, { [TEST]: `// Sums.\n${sums(4)}` }, []],
  ["does not cover another value", {}, { [TEST]: sums(5) }, ["assertion-changed"]],
  ["does not cover a later change of the config", {}, { [CONFIG]: ignoring("test/**") }, ["runner-config-changed"]],
  ["does not cover a second assertion that was left open", { [TEST]: sums(4, 1) }, {}, ["assertion-changed"]],
])("an approval from the first release %s", async (_, before, after, open) => {
  const root = tempRepo({ [TEST]: sums(3), [CONFIG]: ignoring("test/old.js") });
  const workspace = openWorkspace(root);
  const { id, fingerprint, takenAt } = await openEvidence(workspace).takeBaseline({ owner: "a spec" });
  writeFiles(root, { ...APPROVED, ...before });
  const changedAt = (path) => Math.floor(workspace.disk.look(path).changedMs);
  const at = Math.max(changedAt(TEST), changedAt(CONFIG));
  for (const path of Object.keys(after)) {
    // The file system's clock moves in steps.
    do writeFiles(root, after);
    while (changedAt(path) <= at);
  }
  const formerApprovals = SHOWN.map((shown, n) => ({
    id: `former-${n}`,
    channel: "terminal",
    at: new Date(at).toISOString(),
    shown,
  }));
  const start = { type: "baseline", id, fingerprint };
  const { findings } = await assess(workspace, { kind: "spec", id, startedAt: takenAt, start, formerApprovals });
  expect(findings.filter(({ area }) => area === "tests").map(({ kind }) => kind)).toEqual(open);
});
