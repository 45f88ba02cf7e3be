import { openWorkspace } from "@plumbline/core/node";
import { workflowGate } from "@plumbline/core/workflow";
import { describe, expect, test } from "vitest";
import { agentOn, BARE, BROKEN, CART, CART_TEST, configOf, LINTED, QUICK, SAMPLE } from "./agent.js";

const WRITE = "WRITE_OR_REFACTOR";
const FAILING = "the total counts quantities";

describe("the last gate", () => {
  test("runs every check, whatever phases were selected", async () => {
    const agent = await agentOn();
    await agent.start([WRITE]);
    const failed = await agent.change(BROKEN);
    expect(failed).toMatchObject({ status: "active", outcome: "failed", completedPhases: [] });
    expect(failed.checks[0].failingTests).toContain(FAILING);
    expect((await agent.change(`${SAMPLE[CART]}// mended\n`)).status).toBe("completed");
  });

  test("sees an edit after the pass, as do the status and the stop hook", async () => {
    const agent = await agentOn(LINTED);
    const gate = () => workflowGate(openWorkspace(agent.root));
    expect(await gate()).toBeUndefined();
    const { workflowId } = await agent.start([WRITE, "TEST", "LINT", "PRESENT"]);
    expect(await gate()).toBeUndefined();
    await agent.change();
    expect(await gate()).toMatchObject({
      reason: expect.stringContaining(workflowId),
      next: expect.stringContaining("TEST"),
    });
    await agent.submitAll("TEST", "LINT");
    expect(await gate()).toBeUndefined();

    agent.write({ [CART]: BROKEN });
    expect((await agent.status()).staleEvidence).toEqual(["lint", "test"]);
    expect((await gate()).reason).toContain("test is stale");
    expect(await agent.submit("PRESENT")).toMatchObject({ outcome: "failed", currentPhase: "PRESENT" });
    expect((await gate()).reason).toContain(FAILING);
    await agent.decide("abandon");
    expect(await gate()).toBeUndefined();
  });

  test.each([
    ["a skipped test", (agent) => agent.replace(CART_TEST, `test("the total`, `test.skip("the total`)],
    ["a check that is switched off", (agent) => agent.write(configOf({ test: false, lint: false }))],
  ])("does not complete over %s, nor does a second workflow, until it is undone", async (_, weaken) => {
    const agent = await agentOn();
    await agent.start([WRITE, "PRESENT"]);
    await agent.change();
    weaken(agent);
    expect((await agent.refused("PRESENT")).code).toBe("integrity-findings");
    await agent.start(["PRESENT"]);
    expect((await agent.refused("PRESENT")).code).toBe("integrity-findings");
    await agent.decide("abandon");
    agent.write({ ...QUICK, [CART]: agent.text(CART) });
    expect((await agent.submit("PRESENT")).status).toBe("completed");
  });

  test("takes an approved finding as a waiver, in whichever workflow it was approved", async () => {
    const agent = await agentOn();
    await agent.start(["PRESENT"]);
    agent.replace(CART_TEST, `test("the total`, `test.skip("the total`);
    await agent.start(["PRESENT"]);
    expect((await agent.status()).warnings.join()).toContain(FAILING);
    await agent.decide("waive");
    expect((await agent.submit("PRESENT")).status).toBe("completed-with-waivers");
    const first = await agent.submit("PRESENT");
    expect(first.status).toBe("completed-with-waivers");
    expect(first.report).toContain("Approved in other work (relayed by the agent)");
  });
});

describe("failures", () => {
  test("keep TEST open without an ITERATE, until the limit asks the user", async () => {
    const agent = await agentOn();
    await agent.start([WRITE, "TEST", "PRESENT"], { iterationLimits: { TEST: 2 } });
    await agent.change(BROKEN);
    expect(await agent.submit("TEST")).toMatchObject({ status: "active", currentPhase: "TEST", attemptsLeft: 1 });
    expect(await agent.submit("TEST")).toMatchObject({
      status: "needs-user",
      guidance: expect.stringContaining("workflow_decide"),
    });
    expect((await agent.refused("TEST")).code).toBe("needs-user");
    expect((await agent.decide("continue")).status).toBe("active");
    expect((await agent.status()).attemptsLeft).toBe(2);
    agent.write({ [CART]: `${SAMPLE[CART]}// mended\n` });
    expect((await agent.submitAll("TEST", "PRESENT")).status).toBe("completed");
  });

  test("from the baseline are named and offered a waiver, which covers no later one", async () => {
    const agent = await agentOn({ ...QUICK, [CART]: BROKEN });
    const started = await agent.start([WRITE, "TEST", "PRESENT"]);
    expect(started.warnings[0]).toMatch(/test \(already failed at the baseline\).*workflow_decide/);
    await agent.change(`${BROKEN}// more\n`);
    const failed = await agent.submit("TEST");
    expect(failed).toMatchObject({
      checks: [{ failedAtBaseline: true }],
      warnings: [expect.stringContaining("waive")],
    });
    await agent.decide("waive");
    expect((await agent.submit("TEST")).message).toContain("Failing under a waiver: test");

    agent.replace(CART, "throw new RangeError", "void new RangeError");
    const worse = await agent.submit("PRESENT");
    expect(worse.outcome).toBe("failed");
    expect(worse.checks[0].failedAtBaseline).toBeUndefined();
    agent.replace(CART, "void new", "throw new");
    const done = await agent.submit("PRESENT");
    expect(done.status).toBe("completed-with-waivers");
    expect(done.report).toContain("test: did not pass, and was waived");
  });

  test("that were carried can be waived at a later phase", async () => {
    const agent = await agentOn();
    await agent.start([WRITE, "TEST", "LINT", "ITERATE"]);
    await agent.change(BROKEN);
    expect(await agent.submit("TEST")).toMatchObject({
      outcome: "carried",
      message: expect.stringContaining("FAILED"),
    });
    expect((await agent.decide("waive")).waivers[0]).toContain(FAILING);
    expect((await agent.submitAll("LINT", "ITERATE")).status).toBe("completed-with-waivers");
  });

  test("are not waived unseen", async () => {
    const agent = await agentOn();
    await agent.start(["TEST"]);
    await agent.decide("waive");
    agent.write({ [CART]: BROKEN });
    expect((await agent.submit("TEST")).outcome).toBe("failed");
  });
});

test("a test check that the agent adds counts only if it runs tests, and the report names it", async () => {
  const agent = await agentOn(BARE);
  await agent.start([WRITE, "TEST"]);
  agent.write({ "package.json": `{"type":"module","scripts":{"test":"node --version"}}` });
  await agent.submit(WRITE);
  expect((await agent.refused("TEST")).code).toBe("no-test-check");
  agent.replace("package.json", "--version", "--test");
  agent.write({ [CART_TEST]: SAMPLE[CART_TEST] });
  const done = await agent.submit("TEST");
  expect(done).toMatchObject({
    status: "completed",
    report: expect.stringContaining("test: the check itself was added"),
  });
});
