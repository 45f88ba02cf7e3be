// Under Vitest one process serves all the breaks. That must never change a result.
import fs from "node:fs";
import { join } from "node:path";
import { checkout, runCli, tempFolder, tempRepo, writeFiles } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";

const STEPS = `export function steps(from) {
  let count = 0;
  for (let left = from; left > 0; ) {
    count += 1;
    left -= 1;
  }
  return count;
}
`;
const TEST = `import { expect, test } from "vitest";
import { steps } from "../steps.js";
test("counts", () => expect(steps(3)).toBe(3));
`;

/** The proof of a new function, and the process that read the config in each run in the copy. */
async function prove({ settings = {}, source = STEPS, files = {} }) {
  const log = join(tempFolder(), "runs");
  const root = tempRepo({
    ".gitignore": "node_modules\n",
    "package.json": JSON.stringify({
      type: "module",
      scripts: { test: "vitest run" },
      devDependencies: { vitest: "4" },
    }),
    "plumbline.config.json": JSON.stringify({ policy: { proofSeconds: 300 } }),
    "vitest.config.js": `import fs from "node:fs";
if (process.env.PLUMBLINE_COPY) fs.appendFileSync(${JSON.stringify(log)}, process.pid + "\\n");
export default { test: ${JSON.stringify(settings)} };`,
    "steps.js": "export const other = 1;\n",
  });
  fs.symlinkSync(join(checkout, "node_modules"), join(root, "node_modules"), "junction");
  writeFiles(root, { "steps.js": source, "test/steps.test.js": TEST, ...files });
  const words = ["verify", "--format", "json", "--request", "Add steps"];
  const { stdout } = await runCli("cli", words, { cwd: root, env: { PLUMBLINE_EXPERIMENTS: "on" } });
  return { proof: JSON.parse(stdout).proof, runs: fs.readFileSync(log, "utf8").trim().split("\n") };
}

const SHORT = "export const steps = (from) => from * 2 - 3;\n";

test("a break that loops for ever ends the process, and a new one takes the rest", async () => {
  const { proof, runs } = await prove({});
  expect(proof, proof.summary).toMatchObject({ status: "proven", failedBefore: [{ name: "counts" }] });
  expect(new Set(runs).size).toBeGreaterThan(1);
  expect(new Set(runs).size).toBeLessThan(runs.length / 2);
}, 120_000);

test.each([
  [
    "a global setup",
    { settings: { globalSetup: "test/setup.js" }, files: { "test/setup.js": "export default () => {};\n" } },
  ],
  [
    "a test that starts a process",
    { files: { "test/steps.test.js": `${TEST}(await import("node:child_process")).exec("node -e 0");\n` } },
  ],
])(
  "with %s, each run has a process of its own and the same result",
  async (_what, options) => {
    const [plain, guarded] = [await prove({ source: SHORT }), await prove({ source: SHORT, ...options })];
    expect(new Set(plain.runs).size).toBe(1);
    expect(new Set(guarded.runs).size).toBe(guarded.runs.length);
    expect(guarded.proof.breaks).toEqual(plain.proof.breaks);
    expect(guarded.proof.breaks.noticed).toBeGreaterThan(0);
  },
  120_000,
);
