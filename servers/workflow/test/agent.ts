import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { checkout, connect, tempRepo, writeFiles } from "@plumbline/server-kit/testing";
import { program } from "../src/program.js";

const sampleFolder = join(checkout, "examples", "sample-project");
export const SAMPLE = Object.fromEntries(
  readdirSync(sampleFolder, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => statSync(join(sampleFolder, path)).isFile())
    .map((path) => [path, readFileSync(join(sampleFolder, path), "utf8")]),
);

export const configOf = (checks) => ({ "plumbline.config.json": JSON.stringify({ checks }) });

/** The sample with fewer processes to start: no npm, no lint, and one test file. */
const { "test/receipt.test.js": _, ...withOneTest } = SAMPLE;
export const QUICK = { ...withOneTest, ...configOf({ test: "node --test", lint: false }) };
export const LINTED = { ...withOneTest, ...configOf({ test: "node --test", lint: "node scripts/lint.js" }) };

/** A project with no check at all. */
export const BARE = { "src/cart.js": SAMPLE["src/cart.js"], "src/receipt.js": SAMPLE["src/receipt.js"] };

export const CART = "src/cart.js";
export const CART_TEST = "test/cart.test.js";
export const NOTES = [{ path: "notes.md", format: "markdown", description: "Notes", content: "# Notes on the phase" }];
export const COUNT = "\nexport function count(cart) {\n  return cart.length;\n}\n";
export const BROKEN = SAMPLE[CART].replace("sum + item", "sum - item");

export const testFile = (name: string, imported: string, body: string) =>
  `import assert from "node:assert/strict";\nimport { test } from "node:test";\nimport { ${imported} } from "../src/cart.js";\n\ntest("${name}", () => {\n  ${body}\n});\n`;
export const COUNT_TEST = {
  "test/count.test.js": testFile("counts lines", "count", "assert.equal(count([{}, {}]), 2);"),
};

export const OUTPUTS = {
  PLANNING: { goal: "Count items", steps: ["Add count"], acceptanceCriteria: ["Two lines count as 2"] },
  AUDIT_INVENTORY: {
    filesAnalyzed: [CART],
    issues: [],
    changesList: [{ action: "MODIFY", file: CART, description: "Add count", justification: "The task" }],
  },
  COMPARE_ANALYZE: {
    approaches: [
      { name: "Function", complexity: "low", risk: "low" },
      { name: "Class", complexity: "high", risk: "medium" },
    ],
    recommendation: "Function",
    justification: "It is smaller",
    selectedImplementationOrder: ["Add it"],
  },
  QUESTION_DETERMINE: { questions: [{ question: "Lines or units?", answer: "Lines" }], plan: ["Add count"] },
  WRITE_OR_REFACTOR: { summary: "Added count" },
  TEST: {},
  LINT: {},
  ITERATE: { fixes: [] },
  PRESENT: { summary: "The cart can count" },
};

/** An agent at work on a repository, in this process unless `target` names the binary. */
export async function agentOn(files = QUICK, { target = program, root = tempRepo(files), ...options } = {}) {
  let session = await connect(target, { cwd: root, ...options });
  const submission = (phase, output) => ({ phase, output: output ?? OUTPUTS[phase], outputArtifacts: NOTES });
  const agent = {
    root,
    call: (tool, args?) => session.call(tool, args),
    refusal: (tool, args?) => session.refusal(tool, args),
    write: (tree) => writeFiles(root, tree),
    text: (path) => readFileSync(join(root, path), "utf8"),
    append: (path, text) => agent.write({ [path]: agent.text(path) + text }),
    replace: (path, old, text) => agent.write({ [path]: agent.text(path).replace(old, text) }),
    start: (selectedPhases, rest = {}) =>
      agent.call("build_custom_workflow", { task: "Count items", selectedPhases, ...rest }),
    read: (...targetFiles) => agent.call("validate_action", { action: "read", targetFiles }),
    submit: (phase, output?) => agent.call("phase_output", submission(phase, output)),
    refused: (phase, output?) => agent.refusal("phase_output", submission(phase, output)),
    decide: (decision) => agent.call("workflow_decide", { decision, note: "The user said so" }),
    status: () => agent.call("workflow_status"),
    async submitAll(...phases) {
      let reply;
      for (const phase of phases) reply = await agent.submit(phase);
      return reply;
    },
    /** Reads the cart, changes it and submits WRITE_OR_REFACTOR. */
    async change(text = agent.text(CART) + COUNT) {
      await agent.read(CART);
      agent.write({ [CART]: text });
      return agent.submit("WRITE_OR_REFACTOR");
    },
    async restart(overrides = {}) {
      await session.kill();
      session = await connect(target, { cwd: root, ...options, ...overrides });
    },
  };
  return agent;
}
