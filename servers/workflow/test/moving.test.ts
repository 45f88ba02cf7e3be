// Calls in the shapes that users of structured-workflow-mcp make.
import { readdirSync } from "node:fs";
import { tempFolder } from "@plumbline/server-kit/testing";
import { describe, expect, test } from "vitest";
import { agentOn, BARE, BROKEN, CART, COUNT, OUTPUTS, QUICK } from "./agent.js";

const inNotes = (phase, content, format = "markdown") => ({
  phase,
  output: {},
  outputArtifacts: [{ path: "notes", format, description: "Notes", content }],
});

test("its flags are aliases", async () => {
  const [root, outside] = [tempFolder(BARE), tempFolder()];
  const args = ["--workingDirectory", root, "--outputDirectory", outside];
  const agent = await agentOn(BARE, { target: "workflow", root, cwd: outside, args });
  expect((await agent.start(["PRESENT"])).root).toBe(root);
  expect(readdirSync(outside)).toEqual(["count-items"]);
});

test("unlisted tools can be called, unless a flag rules them out", async () => {
  const agent = await agentOn(BARE);
  expect((await agent.call("refactor_guidance")).phase).toBe("WRITE_OR_REFACTOR");
  await agent.restart({ args: ["--read-only"] });
  expect((await agent.refusal("validate_phase_completion", { phase: "TEST" })).code).toBe("read-only");
  await agent.restart({ args: ["--tools", "workflow_status"] });
  expect((await agent.refusal("discover_workflow_tools")).code).toBe("tool-disabled");
});

test("the status says when there is no workflow, and refuses only a wrong id", async () => {
  const agent = await agentOn(BARE);
  expect(await agent.status()).toMatchObject({ status: "No active session", currentPhase: null });
  expect((await agent.refusal("workflow_status", { workflowId: "wf-1" })).code).toBe("workflow-not-found");
});

test("one approach is accepted, and the reply and the report warn of it", async () => {
  const agent = await agentOn(BARE);
  await agent.start(["COMPARE_ANALYZE"]);
  const { approaches, ...rest } = OUTPUTS.COMPARE_ANALYZE;
  const reply = await agent.submit("COMPARE_ANALYZE", { ...rest, approaches: approaches.slice(0, 1) });
  expect(reply).toMatchObject({ recorded: true, warnings: [expect.stringContaining("only one approach")] });
  expect(reply.report).toContain("only one approach");
});

describe("a phase sent as notes", () => {
  test.each([
    ["PLANNING", "## Goal\nCount\n## Steps\n1. Add it\n## Acceptance criteria\n- Two is 2", { steps: ["Add it"] }],
    ["AUDIT_INVENTORY", `# Audit\r\n## Files Analyzed\r\n- \`${CART}\`: the cart`, { filesAnalyzed: [CART] }],
    ["AUDIT_INVENTORY", `I read ${CART}, which needs Node.js.`, { filesMentioned: [CART, "Node.js"] }],
    [
      "COMPARE_ANALYZE",
      "## Options\n- Option 1: A class\n- Option 2: A function\n## Recommendation\nOption 2, not option 1",
      { recommendation: "Option 2: A function" },
    ],
    [
      "QUESTION_DETERMINE",
      "## Questions\n- Lines or units?\n  Answer: lines\n## Plan\n1. Count",
      { questions: [{ question: "Lines or units?", answer: "lines" }], plan: ["Count"] },
    ],
    ["PRESENT", "# Summary\nThe cart can count.", { summary: "The cart can count." }],
  ])("%s is read from %j", async (phase, notes, output) => {
    const agent = await agentOn(BARE);
    await agent.start([phase]);
    await agent.call("phase_output", inNotes(phase, notes));
    expect((await agent.status()).outputs).toMatchObject([{ output }]);
  });

  test.each([
    ["AUDIT_INVENTORY", `## Files\n- ${CART}\n- src/ghost.js`, "src/ghost.js does not exist"],
    ["AUDIT_INVENTORY", "I read src/ghost.js closely.", "filesAnalyzed is empty"],
    ["AUDIT_INVENTORY", "# Audit\nAll is well.", "filesAnalyzed is missing"],
    ["QUESTION_DETERMINE", "## Questions\n- Lines or units? TBD\n## Plan\n1. Count", "is unanswered"],
    ["WRITE_OR_REFACTOR", "# Changes\nAll done.", "No file has changed"],
  ])("%s with %j is still held to the facts", async (phase, notes, message) => {
    const agent = await agentOn(BARE);
    await agent.start([phase]);
    expect((await agent.refusal("phase_output", inNotes(phase, notes))).message).toContain(message);
  });

  test("counts an audit's files as read", async () => {
    const agent = await agentOn(BARE);
    await agent.start(["AUDIT_INVENTORY", "WRITE_OR_REFACTOR"]);
    await agent.call("phase_output", inNotes("AUDIT_INVENTORY", JSON.stringify({ files: [CART] }), "json"));
    agent.append(CART, COUNT);
    const done = await agent.call("phase_output", inNotes("WRITE_OR_REFACTOR", `## Files changed\n- ${CART}`));
    expect(done.status).toBe("completed");
  });
});

test("a phase's files hold the submitted fields", async () => {
  const agent = await agentOn(BARE);
  await agent.start(["PLANNING", "PRESENT"]);
  const [notes] = (await agent.submit("PLANNING")).artifacts;
  expect(agent.text(notes)).toMatch(/^# Notes on the phase\n\n## Submitted fields[\s\S]*Two lines count as 2/);
  const asJson = { ...inNotes("PRESENT", "[1, 2, 3, 4]", "json"), output: OUTPUTS.PRESENT };
  const { artifacts } = await agent.call("phase_output", asJson);
  expect(artifacts.map((path) => JSON.parse(agent.text(path)))).toEqual([[1, 2, 3, 4], OUTPUTS.PRESENT]);
});

test("ITERATE needs an artifact only after a failure", async () => {
  const agent = await agentOn(QUICK);
  await agent.start(["ITERATE", "TEST", "ITERATE"]);
  expect((await agent.call("phase_output", { phase: "ITERATE" })).outcome).toBe("passed");
  agent.write({ [CART]: BROKEN });
  expect((await agent.submit("TEST")).outcome).toBe("carried");
  expect((await agent.refusal("phase_output", { phase: "ITERATE" })).code).toBe("no-artifact");
});
