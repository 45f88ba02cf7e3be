import { runCli } from "@plumbline/server-kit/testing";
import { describe, expect, test } from "vitest";
import { program } from "../src/program.js";
import { agentOn, BARE, BROKEN, CART_TEST, QUICK } from "./agent.js";

const WRITE = "WRITE_OR_REFACTOR";

test("checkpoints pause before the changes, after a failure and before the end", async () => {
  const agent = await agentOn();
  const userCheckpoints = { beforeMajorChanges: true, afterFailedIterations: true, beforeFinalPresentation: true };
  const pausedFor = (name) => ({ status: "needs-user", guidance: expect.stringContaining(name) });
  expect(await agent.start([WRITE, "TEST", "ITERATE", "PRESENT"], { userCheckpoints })).toMatchObject(
    pausedFor("beforeMajor"),
  );
  await agent.decide("continue");
  await agent.change(BROKEN);
  for (const phase of ["TEST", "ITERATE"]) {
    expect(await agent.submit(phase)).toMatchObject(pausedFor("afterFailedIterations"));
    await agent.decide("continue");
  }
  agent.write({ ...BARE, "src/new.js": "" });
  expect(await agent.submit("ITERATE")).toMatchObject(pausedFor("beforeFinalPresentation"));
  expect((await agent.decide("waive")).waivers[0]).toContain("Checkpoint beforeFinalPresentation");
  expect((await agent.submit("PRESENT")).report.match(/continue \(relayed by the agent\)/g)).toHaveLength(3);
});

test("a second start keeps the first, which is the default again once the second is abandoned", async () => {
  const agent = await agentOn(BARE);
  const first = await agent.start(["PLANNING", "PRESENT"]);
  const second = await agent.start(["PRESENT"]);
  expect(second.warnings[0]).toContain(first.workflowId);
  expect((await agent.status()).workflowId).toBe(second.workflowId);
  expect((await agent.call("workflow_status", { workflowId: first.workflowId })).currentPhase).toBe("PLANNING");
  expect((await agent.refusal("workflow_status", { workflowId: "../x" })).fix).toContain(first.workflowId);
  expect(await agent.decide("abandon")).toMatchObject({ status: "abandoned", currentPhase: null });
  expect((await agent.submit("PLANNING")).workflowId).toBe(first.workflowId);
});

describe("a person's decision", () => {
  test("is asked through elicitation, with what it covers, and a no records nothing", async () => {
    const questions = [];
    const agent = await agentOn(BARE, { answer: (question) => questions.push(question) > 1 });
    await agent.start(["TEST"]);
    expect((await agent.refusal("workflow_decide", { decision: "waive", note: "Why" })).code).toBe("approval-declined");
    expect((await agent.status()).waivers).toBeUndefined();
    expect((await agent.decide("waive")).channel).toBe("elicited");
    expect(questions[0]).toContain("- No test check exists");
  });

  test("under --strict-approvals comes from a terminal, also after a restart without the flag", async () => {
    const agent = await agentOn(BARE, { args: ["--strict-approvals"] });
    await agent.start(["TEST"]);
    await agent.restart({ args: [] });
    const refusal = await agent.refusal("workflow_decide", { decision: "waive", note: "Why" });
    expect(refusal).toMatchObject({
      code: "approval-needs-user",
      fix: expect.stringContaining("approve workflow_decide"),
    });

    const approve = (target, tty) =>
      runCli(target, ["approve", "waive", "--note", "Fine"], { cwd: agent.root, stdin: "y\n", tty });
    expect(await approve("workflow", false)).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining("terminal"),
    });
    expect((await approve(program, true)).exitCode).toBe(0);
    expect((await agent.submit("TEST")).report).toContain("confirmed by the user in a terminal");
  });

  test("that was relayed through other work does not satisfy strict work", async () => {
    const agent = await agentOn(QUICK, { args: ["--strict-approvals"] });
    await agent.start(["PRESENT"]);
    agent.replace(CART_TEST, `test("the total`, `test.skip("the total`);
    await agent.restart({ args: [] });
    await agent.start(["PRESENT"]);
    await agent.decide("waive");
    await agent.submit("PRESENT");
    expect((await agent.refused("PRESENT")).code).toBe("integrity-findings");
  });
});

test("prune removes ended workflows, and keeps open ones and all artifacts", async () => {
  const agent = await agentOn(BARE);
  const open = await agent.start(["PLANNING"]);
  await agent.start(["PRESENT"]);
  const { workflowId, reportPath } = await agent.submit("PRESENT");
  const prune = async (...args) => (await runCli(program, ["prune", ...args], { cwd: agent.root })).stdout;
  expect(await prune()).toContain("Nothing to remove");
  expect(await prune("--days", "0", "--dry-run")).toContain(workflowId);
  expect((await agent.call("workflow_status", { workflowId })).reportPath).toBe(reportPath);
  expect(await prune("--days", "0")).toContain("Removed 1");
  expect((await agent.refusal("workflow_status", { workflowId })).code).toBe("workflow-not-found");
  expect((await agent.status()).workflowId).toBe(open.workflowId);
  expect(agent.text(reportPath)).toContain("completed");
});
