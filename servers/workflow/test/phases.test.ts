import { git, tempFolder } from "@plumbline/server-kit/testing";
import { describe, expect, test } from "vitest";
import { agentOn, BARE, CART, COUNT, configOf, NOTES, OUTPUTS } from "./agent.js";

const WRITE = "WRITE_OR_REFACTOR";

describe("what structured-workflow-mcp lets through", () => {
  test("calling the guidance tools completes no phase", async () => {
    const agent = await agentOn(BARE, { args: ["--tools", "all"] });
    expect((await agent.call("audit_inventory_guidance")).guidance).toContain("No workflow is open");
    await agent.call("refactor_workflow", { task: "Tidy" });
    const { tools, workflows } = await agent.call("discover_workflow_tools");
    const names = tools.map(({ name }) => name).filter((name) => name.endsWith("_guidance"));
    expect(names).toHaveLength(11);
    expect(workflows.tdd.limits).toEqual({ TEST: 20, LINT: 10, ITERATE: 25 });
    for (const name of names) {
      expect(await agent.call(name)).toMatchObject({ currentPhase: "AUDIT_INVENTORY", guidance: expect.any(String) });
    }
    expect((await agent.status()).completedPhases).toEqual([]);
  });

  test("five junk words pass as no phase", async () => {
    const agent = await agentOn(BARE);
    const junk = [{ ...NOTES[0], content: "dependencies files changes approach analysis" }];
    for (const phase of Object.keys(OUTPUTS).filter((name) => !["TEST", "LINT"].includes(name))) {
      await agent.start([phase]);
      const refusal = await agent.refusal("phase_output", { phase, outputArtifacts: junk });
      expect(refusal).toMatchObject({ code: "invalid-output", message: expect.stringContaining("is missing") });
    }
  });

  test("TEST does not pass in an empty folder, until a person waives it", async () => {
    const agent = await agentOn({}, { root: tempFolder() });
    await agent.start(["SETUP", "TEST", "PRESENT"], { root: agent.root });
    const refusal = await agent.refused("TEST", { passed: true, notes: "All tests pass" });
    expect(refusal).toMatchObject({ code: "no-test-check", fix: expect.stringContaining("workflow_decide") });
    await agent.decide("waive");
    const done = await agent.submitAll("TEST", "PRESENT");
    expect(done.status).toBe("completed-with-waivers");
    expect(done.report).toContain("Waived (relayed by the agent): No test check exists");
  });

  test("a restart loses nothing", async () => {
    const agent = await agentOn(BARE, { target: "workflow" });
    await agent.start(["PLANNING", WRITE]);
    await agent.submit("PLANNING", { ...OUTPUTS.PLANNING, extra: "kept" });
    const before = await agent.status();
    await agent.restart();
    expect(await agent.status()).toEqual(before);
    expect(before.outputs[0].output.extra).toBe("kept");
  });
});

describe("a submission", () => {
  test("is taken only for the current phase, once", async () => {
    const agent = await agentOn(BARE);
    expect((await agent.refused("PLANNING")).code).toBe("no-workflow");
    await agent.start(["PLANNING", "QUESTION_DETERMINE"]);
    expect(await agent.refused("PRESENT")).toMatchObject({
      code: "wrong-phase",
      fix: expect.stringContaining("PLANNING"),
    });
    expect((await agent.refused("SETUP")).message).toContain("has done SETUP itself");
    const twice = await Promise.allSettled([agent.submit("PLANNING"), agent.submit("PLANNING")]);
    expect(twice.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect((await agent.submit("question-determine", OUTPUTS.QUESTION_DETERMINE)).status).toBe("completed");
    expect((await agent.refused("QUESTION_DETERMINE")).code).toBe("workflow-ended");
  });

  test("needs a sound artifact, which may carry the fields", async () => {
    const agent = await agentOn(BARE);
    await agent.start(["PLANNING"]);
    const send = (outputArtifacts) => ({ phase: "PLANNING", output: OUTPUTS.PLANNING, outputArtifacts });
    expect((await agent.refusal("phase_output", send([]))).code).toBe("no-artifact");
    for (const bad of [{ content: "  nine char  " }, { format: "json", content: "{goal: not json}" }]) {
      expect((await agent.refusal("phase_output", send([...NOTES, bad]))).message).toContain("outputArtifacts[1]");
    }
    const json = { format: "json", content: JSON.stringify({ ...OUTPUTS.PLANNING, steps: "One step" }) };
    expect((await agent.call("phase_output", { phase: "PLANNING", outputArtifacts: [json] })).status).toBe("completed");
  });

  const planned = (action, file) => ({ changesList: [{ action, file, description: "d", justification: "j" }] });
  const [approach] = OUTPUTS.COMPARE_ANALYZE.approaches;
  test.each([
    ["PLANNING", { goal: " " }, "goal is empty"],
    ["PLANNING", { steps: [] }, "steps is empty"],
    ["PLANNING", { acceptanceCriteria: [{ text: "" }] }, "acceptanceCriteria.0 is empty"],
    ["PLANNING", { goal: 7 }, "goal must be of type string"],
    ["AUDIT_INVENTORY", { filesAnalyzed: ["src/ghost.js"] }, "src/ghost.js does not exist"],
    ["AUDIT_INVENTORY", { filesAnalyzed: ["src"] }, "src is a folder"],
    ["AUDIT_INVENTORY", { filesAnalyzed: [] }, "filesAnalyzed is empty"],
    ["AUDIT_INVENTORY", { filesAnalyzed: ["../outside.js"] }, "leads outside"],
    ["AUDIT_INVENTORY", planned("create", CART), "is to be created but exists"],
    ["AUDIT_INVENTORY", planned("DELETE", "ghost.js"), "does not exist to DELETE"],
    ["COMPARE_ANALYZE", { approaches: [] }, "approaches is empty"],
    ["COMPARE_ANALYZE", { approaches: [approach, approach] }, "two of one name"],
    ["COMPARE_ANALYZE", { recommendation: "Rewrite" }, 'one of "Function", "Class"'],
    ["QUESTION_DETERMINE", { questions: [{ question: "Why?" }] }, "questions.0.answer is"],
    ["QUESTION_DETERMINE", { questions: [{ question: "Why?", answer: "TBD." }] }, "is unanswered"],
  ])("of %s with %j is refused, and then passes once mended", async (phase, fault, message) => {
    const agent = await agentOn(BARE);
    await agent.start([phase]);
    expect((await agent.refused(phase, { ...OUTPUTS[phase], ...fault })).message).toContain(message);
    expect((await agent.submit(phase)).status).toBe("completed");
  });

  test("can be tried without any effect", async () => {
    const agent = await agentOn(BARE, { args: ["--tools", "all"] });
    await agent.start(["PLANNING"]);
    const attempt = (completedWork) => agent.call("validate_phase_completion", { phase: "PLANNING", completedWork });
    expect(await attempt({ goal: "g" })).toMatchObject({ valid: false, message: expect.stringContaining("steps") });
    expect((await attempt(OUTPUTS.PLANNING)).valid).toBe(true);
    expect((await agent.status()).completedPhases).toEqual([]);
  });
});

describe("WRITE_OR_REFACTOR", () => {
  test("needs a change, and one in each file named", async () => {
    const agent = await agentOn(BARE);
    await agent.start([WRITE, "PRESENT"]);
    git(agent.root, "config", "core.pager", "less");
    expect((await agent.refused(WRITE)).code).toBe("nothing-changed");
    agent.write({ "src/a b.js": COUNT });
    const refusal = await agent.refused(WRITE, { summary: "s", filesModified: [CART] });
    expect(refusal).toMatchObject({ code: "file-not-changed", fix: expect.stringContaining("src/a b.js") });
    const reply = await agent.submit(WRITE, {
      summary: "s",
      filesModified: [".\\src\\a b.js", `${agent.root}/src/a b.js`],
    });
    expect(reply.changes).toEqual(["added src/a b.js"]);
  });

  test("that is undone later completes, and the report says so", async () => {
    const agent = await agentOn(BARE);
    await agent.start([WRITE, "PRESENT"]);
    await agent.change();
    agent.write(BARE);
    expect(await agent.submit("PRESENT")).toMatchObject({
      status: "completed",
      report: expect.stringContaining("has been undone"),
    });
  });

  test("needs no change once the user waives that", async () => {
    const agent = await agentOn(BARE);
    await agent.start([WRITE]);
    expect((await agent.decide("waive")).waivers[0]).toContain(`The rules of ${WRITE}`);
    expect((await agent.submit(WRITE)).status).toBe("completed-with-waivers");
  });

  test("has earlier changes flagged at once and in the report", async () => {
    const agent = await agentOn(BARE);
    await agent.start(["PLANNING", "AUDIT_INVENTORY", WRITE]);
    agent.append(CART, COUNT);
    expect((await agent.status()).warnings[0]).toMatch(/changed before WRITE_OR_REFACTOR.*src\/cart.js/);
    expect((await agent.submit("PLANNING")).warnings[0]).toContain(CART);
    const { report } = await agent.submitAll("AUDIT_INVENTORY", WRITE);
    expect(report).toContain(`Changed before WRITE_OR_REFACTOR: ${CART}`);
    expect(report).toContain(`Read late, after it was changed: ${CART}`);
  });
});

test("brief results leave out the history, and guidance that the caller already has", async () => {
  const agent = await agentOn({ ...BARE, ...configOf({ test: "exit 1" }) }, { args: ["--results", "brief"] });
  await agent.start(["PLANNING", "TEST"]);
  const passed = await agent.submit("PLANNING");
  expect([passed.completedPhases, passed.guidance]).toEqual([undefined, expect.stringContaining("TEST:")]);
  const failed = await agent.submit("TEST");
  expect([failed.outcome, failed.currentPhase, failed.guidance]).toEqual(["failed", "TEST", undefined]);
});
