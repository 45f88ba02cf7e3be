import { connect, sampleRepo, writeFiles } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import { SERVERS } from "../scripts/manifests.js";

const REQUEST = "Fix applyDiscount in src/discount.js so that 10% off 1000 cents gives 900";
const discount = (expression) => `export function applyDiscount(cents, percent) {\n  return ${expression};\n}\n`;
const PROJECT = {
  "src/discount.js": discount("cents - percent"),
  "test/discount.test.js": `import assert from "node:assert/strict";
import { test } from "node:test";
import { applyDiscount } from "../src/discount.js";

test("ten percent off", () => {
  assert.equal(applyDiscount(1000, 10), 900);
});
`,
};

const CONTINUE = `Section Ratings
- Clarity: 6/10 — no rounding rule
Overall Rating: 6/10 — usable but loose
Verdict: CONTINUE
Recommendations
1. Say how to round.
2. Name the test.
3. Say when to stop.`;
const STOP =
  "Section Ratings\n- Clarity: 9/10 — exact\nOverall Rating: 9/10 — ready\nVerdict: STOP\nRecommendations\n1. None needed.";
const rewrite = (body) => `<!-- BEGIN BODY -->\n${body}\n<!-- END BODY -->
Rec-application checklist
1. APPLIED — last line
2. APPLIED — last line
3. APPLIED — last line`;

test("a vague request becomes a verified change through all five servers, across kill -9", async () => {
  const cwd = sampleRepo(PROJECT);
  const startAll = async () =>
    Object.fromEntries(await Promise.all(SERVERS.map(async (name) => [name, await connect(name, { cwd })])));
  let servers = await startAll();
  const call = (server, tool, args) => servers[server].call(tool, args);
  const submit = (run, output) =>
    call("pipeline", "pipeline_submit", {
      run_id: run.run_id,
      dispatch_id: run.dispatch.id,
      execution_id: crypto.randomUUID(),
      fresh_context: true,
      output,
    });
  const phase = (name, output) => ({
    phase: name,
    output,
    outputArtifacts: [
      { path: "notes.md", format: "markdown", description: name, content: `Notes on the ${name} phase.` },
    ],
  });
  const pass = (name, output) => call("workflow", "phase_output", phase(name, output));

  const prompt = await call("poml", "enhance_prompt", { user_request: REQUEST });
  expect(prompt.poml).toContain("<task");
  expect(prompt.rendered).toContain(REQUEST);
  expect(prompt.rendered).toContain("npm run test");

  let run = await call("pipeline", "prompt_pipeline", { mode: "optimize-only", input: prompt.rendered });
  run = await submit(run, CONTINUE);
  expect(run.dispatch.stage).toBe("brian");

  expect((await call("promptpilot", "inspect_project")).checks.map(({ kind }) => kind).sort()).toEqual([
    "lint",
    "test",
  ]);
  const { spec, tasks } = await call("promptpilot", "create_task_spec", {
    request: REQUEST,
    allowedFiles: ["src/discount.js"],
  });
  await call("planning", "set_goal", { title: spec.title, description: REQUEST });
  await call("planning", "add_tasks", { tasks });
  const board = await call("planning", "get_tasks");

  await call("workflow", "create_feature_workflow", { task: REQUEST });
  await pass("PLANNING", {
    goal: REQUEST,
    steps: ["Multiply by the share that is left"],
    acceptanceCriteria: ["The test passes"],
  });
  await pass("QUESTION_DETERMINE", { questions: [], plan: ["Edit src/discount.js"] });
  await call("workflow", "validate_action", { action: "read", targetFile: "src/discount.js" });
  writeFiles(cwd, { "src/discount.js": discount("cents * percent") });
  await pass("WRITE_OR_REFACTOR", { summary: "Use a percentage", filesModified: ["src/discount.js"] });

  await Promise.all(Object.values(servers).map((server) => server.kill("SIGKILL")));
  servers = await startAll();

  expect((await call("poml", "render_poml", { source: prompt.poml })).messages).toEqual(prompt.messages);
  expect(await call("planning", "get_tasks")).toBe(board);
  expect((await call("pipeline", "pipeline_status", { run_id: run.run_id })).dispatch).toEqual(run.dispatch);
  const better = `${prompt.rendered}\nRound to whole cents, and stop when "ten percent off" passes.`;
  run = await submit(await submit(run, rewrite(better)), STOP);
  expect(run).toMatchObject({ status: "completed", final: { text: better, approved: true } });

  expect((await call("workflow", "workflow_status")).currentPhase).toBe("TEST");
  await pass("TEST", {});
  await pass("LINT", {});
  const stuck = await pass("ITERATE", { fixes: [] });
  expect(stuck).toMatchObject({ status: "active", currentPhase: "ITERATE" });
  expect(JSON.stringify(stuck)).toContain("ten percent off");
  expect((await servers.workflow.refusal("phase_output", phase("PRESENT", { summary: "All done" }))).text).toContain(
    "ITERATE",
  );
  expect((await call("promptpilot", "review_implementation", { specId: spec.id })).verdict).toBe("needs-changes");

  writeFiles(cwd, { "src/discount.js": discount("Math.round((cents * (100 - percent)) / 100)") });
  await pass("ITERATE", { fixes: ["Subtract the share"] });
  expect((await pass("PRESENT", { summary: "Discounts are percentages now" })).status).toBe("completed");

  // This server has run no check: its evidence is what the workflow server recorded.
  const review = await call("promptpilot", "review_implementation", { specId: spec.id, runChecks: false });
  expect(review.verdict).toBe("ready-for-human-review");
  expect(review.verification.results.map(({ status }) => status)).toEqual(["passed", "passed"]);

  const ids = [...board.matchAll(/^☐ .*\[([0-9a-f]{8})\]/gm)].map(([, id]) => id);
  expect(ids).toHaveLength(tasks.length);
  for (const task_id of ids)
    await call("planning", "update_task_statuses", { tasks: [{ task_id, status: "completed" }] });
  expect((await call("planning", "get_tasks")).match(/^☑ /gm)).toHaveLength(ids.length);
});
