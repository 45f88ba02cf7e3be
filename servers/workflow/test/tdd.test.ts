import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { agentOn, BARE, BROKEN, CART, CART_TEST, COUNT, COUNT_TEST, NOTES, QUICK, SAMPLE, testFile } from "./agent.js";

const WRITE = "WRITE_OR_REFACTOR";
const STUB = "\nexport function count() {}\n";

async function atRed(files = QUICK) {
  const agent = await agentOn(files);
  await agent.start([WRITE, "TEST"], { workflowType: "tdd", iterationLimits: { TEST: 2 } });
  await agent.read(CART, CART_TEST);
  return agent;
}

async function atGreen() {
  const agent = await atRed();
  agent.write(COUNT_TEST);
  await agent.change(SAMPLE[CART] + STUB);
  expect((await agent.submit("TEST")).tddStep).toBe("green");
  return agent;
}

describe("red", () => {
  test("is not broken code, a passing test, or both", async () => {
    const agent = await atRed();
    await agent.change(BROKEN);
    expect((await agent.refused("TEST")).message).toContain("no test has changed");
    agent.append(CART_TEST, "// touched\n");
    expect((await agent.refused("TEST")).message).toContain("not in a test that you changed");
    agent.write({ [CART]: "syntax error(" });
    expect((await agent.refused("TEST")).message).toContain("not in a test that you changed");
    agent.write({ ...COUNT_TEST, [CART]: BROKEN + COUNT });
    expect((await agent.refused("TEST")).message).toContain("not in a test that you changed");
    agent.write({ [CART]: SAMPLE[CART] + COUNT });
    expect((await agent.refused("TEST")).message).toContain("the tests pass");

    agent.write({ [CART]: `${SAMPLE[CART]}// to come\n` });
    expect((await agent.submit("TEST")).tddStep).toBe("green");
    await agent.change();
    expect((await agent.status()).attemptsLeft).toBe(2);
  });

  test("is not a failure that was there before", async () => {
    const agent = await atRed({ ...QUICK, [CART]: BROKEN });
    agent.write({ "test/empty.test.js": testFile("is empty", "total", "assert.ok(total([]) < 1);") });
    await agent.submit(WRITE);
    expect((await agent.refused("TEST")).code).toBe("not-red");
  });

  test("can be a new row in a table of cases", async () => {
    const table = `${testFile("loads", "total", "assert.ok(total);")}const ROWS = [1];\nfor (const price of ROWS) test(\`costs \${price}\`, () => assert.equal(total([{ price, quantity: 1 }]), Math.abs(price)));\n`;
    const agent = await atRed({ ...QUICK, "test/table.test.js": table });
    await agent.read("test/table.test.js");
    agent.replace("test/table.test.js", "[1]", "[1, -1]");
    expect((await agent.submitAll(WRITE, "TEST")).tddStep).toBe("green");
  });

  test("needs a waiver where there is no test check, and the cycle can then end", async () => {
    const agent = await atRed(BARE);
    agent.write(COUNT_TEST);
    await agent.submit(WRITE);
    expect((await agent.refused("TEST")).code).toBe("no-test-check");
    await agent.decide("waive");
    await agent.submit("TEST");
    await agent.change();
    await agent.submit("TEST", { next: "done" });
    expect((await agent.submit("PRESENT")).status).toBe("completed-with-waivers");
  });
});

describe("green", () => {
  test("needs the red test to pass as it was", async () => {
    const agent = await atGreen();
    expect((await agent.refused(WRITE)).code).toBe("nothing-changed");
    await agent.change(`${SAMPLE[CART]}${STUB}// nearly\n`);
    expect(await agent.submit("TEST", { next: "done" })).toMatchObject({ outcome: "failed", tddStep: "green" });
    agent.replace("test/count.test.js", ", 2)", ", undefined)");
    expect((await agent.refused("TEST", { next: "done" })).code).toBe("integrity-findings");
    rmSync(join(agent.root, "test/count.test.js"));
    expect((await agent.refused("TEST", { next: "done" })).code).toBe("integrity-findings");

    agent.write({ ...COUNT_TEST, [CART]: SAMPLE[CART] + COUNT });
    expect((await agent.refused("TEST")).code).toBe("next-needed");
    const reply = await agent.call("phase_output", { phase: "TEST", outputArtifacts: NOTES, next: "done" });
    expect(reply.currentPhase).toBe("PRESENT");
    rmSync(join(agent.root, "test/count.test.js"));
    expect((await agent.refused("PRESENT")).code).toBe("integrity-findings");
  });

  test("does not come from a change to the test alone", async () => {
    const agent = await atRed();
    const typo = testFile("starts at zero", "total", "assert.equal(total([]), 0);").replace("cart.js", "kart.js");
    agent.write({ "test/zero.test.js": typo });
    await agent.submitAll(WRITE, "TEST");
    agent.replace("test/zero.test.js", "kart.js", "cart.js");
    await agent.submit(WRITE);
    expect((await agent.refused("TEST", { next: "done" })).message).toContain("no code has changed since red");
  });

  test("does not come from taking back a red that was only a syntax error", async () => {
    const agent = await atRed();
    agent.append(CART_TEST, "oops(");
    await agent.submitAll(WRITE, "TEST");
    agent.write({ [CART_TEST]: SAMPLE[CART_TEST] });
    await agent.change();
    expect((await agent.refused("TEST", { next: "done" })).message).toContain("the red test is gone");
  });

  test("must last through a refactor, which may find nothing to do", async () => {
    const agent = await atGreen();
    await agent.change(SAMPLE[CART] + COUNT);
    await agent.submit("TEST", { next: "refactor" });
    await agent.change(BROKEN + COUNT);
    expect(await agent.submit("TEST", { next: "done" })).toMatchObject({ outcome: "failed", tddStep: "refactor" });
    agent.write({ [CART]: SAMPLE[CART] + COUNT });
    await agent.submit("TEST", { next: "refactor" });
    await agent.submit(WRITE);
    await agent.submit("TEST", { next: "done" });
    expect((await agent.submit("PRESENT")).status).toBe("completed");
  });
});
