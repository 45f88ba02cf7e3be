import { readdirSync } from "node:fs";
import { join } from "node:path";
import { git } from "@plumbline/server-kit/testing";
import { describe, expect, test } from "vitest";
import { agentOn, CART, COUNT, COUNT_TEST, LINTED, QUICK, SAMPLE, testFile } from "./agent.js";

const onBinary = (files = QUICK) => agentOn(files, { target: "workflow" });

describe("through the binary, on the sample project and across a kill", () => {
  test("a refactor", async () => {
    const agent = await onBinary(SAMPLE);
    const started = await agent.call("refactor_workflow", { task: "Tidy the cart", context: { scope: "file" } });
    expect(started).toMatchObject({ status: "active", currentPhase: "AUDIT_INVENTORY", completedPhases: [] });
    expect(started.projectChecks).toEqual([
      expect.stringMatching(/^lint .*passed$/),
      expect.stringMatching(/^test .*passed$/),
    ]);
    await agent.submitAll("AUDIT_INVENTORY", "COMPARE_ANALYZE", "QUESTION_DETERMINE");

    await agent.restart();
    const status = await agent.status();
    expect(status).toMatchObject({
      task: "Tidy the cart",
      context: { scope: "file" },
      currentPhase: "WRITE_OR_REFACTOR",
    });
    expect(status.outputs[1].output.recommendation).toBe("Function");
    agent.replace(CART, /sum/g, "cents");
    expect((await agent.submit("WRITE_OR_REFACTOR")).changes).toEqual([`modified ${CART}`]);
    expect((await agent.submitAll("LINT", "ITERATE")).checks.map(({ label }) => label)).toEqual(["lint", "test"]);

    const done = await agent.submit("PRESENT");
    expect(done).toMatchObject({ status: "completed", currentPhase: null, completedPhases: started.phases });
    expect(done.checks.every(({ reused }) => reused)).toBe(true);
    expect(agent.text(done.reportPath)).toBe(done.report);
    expect(done.report).toContain("typecheck: not run");
    const names = readdirSync(join(agent.root, "workflows/tidy-the-cart")).sort();
    expect(names[1]).toMatch(/^01-audit-inventory-\d{4}-\d\d-\d\d\.md$/);
    expect(names).toHaveLength(9);
    expect(git(agent.root, "status", "--porcelain")).toBe(`M ${CART}`);
  });

  test("a feature, whose lint failure is carried to ITERATE", async () => {
    const agent = await onBinary(LINTED);
    await agent.call("create_feature_workflow", { task: "Count items" });
    await agent.submitAll("PLANNING", "QUESTION_DETERMINE");
    agent.write(COUNT_TEST);
    await agent.change(`${SAMPLE[CART]}${COUNT}var unused;\n`);
    expect(await agent.submit("TEST")).toMatchObject({ outcome: "passed", checks: [{ totals: { passed: 4 } }] });
    expect(await agent.submit("LINT")).toMatchObject({
      outcome: "carried",
      currentPhase: "ITERATE",
      notRun: ["typecheck"],
    });

    await agent.restart();
    expect((await agent.status()).warnings.join()).toContain("Carried to ITERATE: lint");
    const failed = await agent.submit("ITERATE");
    expect(failed).toMatchObject({ outcome: "failed", currentPhase: "ITERATE", attemptsLeft: 14 });
    expect(failed.checks[0].output).toContain("use const or let");
    agent.replace(CART, "var unused;\n", "");
    expect((await agent.submitAll("ITERATE", "PRESENT")).status).toBe("completed");
  });

  test("a test workflow", async () => {
    const agent = await onBinary();
    await agent.call("test_workflow", { task: "Cover the default quantity", context: { testType: "unit" } });
    await agent.submitAll("AUDIT_INVENTORY", "QUESTION_DETERMINE");
    const body = `assert.equal(addItem([], { name: "Tea", price: 1 })[0].quantity, 1);`;
    agent.write({ "test/quantity.test.js": testFile("defaults to one", "addItem", body) });
    await agent.restart();
    expect((await agent.submitAll("WRITE_OR_REFACTOR", "TEST", "ITERATE", "PRESENT")).status).toBe("completed");
  });

  test("TDD: red by an import error, green, refactor, then red by an assertion and green", async () => {
    const agent = await onBinary();
    await agent.call("tdd_workflow", { task: "Count items" });
    expect(await agent.submit("PLANNING")).toMatchObject({ currentPhase: "WRITE_OR_REFACTOR", tddStep: "red" });
    agent.write(COUNT_TEST);
    const red = await agent.submitAll("WRITE_OR_REFACTOR", "TEST");
    expect(red).toMatchObject({ outcome: "passed", tddStep: "green", checks: [{ status: "failed" }] });

    await agent.restart();
    await agent.change();
    expect((await agent.submit("TEST", { next: "refactor" })).tddStep).toBe("refactor");
    await agent.change(agent.text(CART).replace(/sum/g, "cents"));
    await agent.submit("TEST", { next: "red" });
    agent.append("test/count.test.js", `test("counts nothing", () => {\n  assert.equal(count(null), 0);\n});\n`);
    expect((await agent.submitAll("WRITE_OR_REFACTOR", "TEST")).checks[0].failingTests).toEqual(["counts nothing"]);
    await agent.change(agent.text(CART).replace("cart.length", "cart?.length ?? 0"));
    expect((await agent.submit("TEST", { next: "done" })).currentPhase).toBe("LINT");

    const done = await agent.submitAll("LINT", "PRESENT");
    expect(done.status).toBe("completed");
    expect(done.report.match(/TEST \((\w+)\)/g).join()).toBe(
      "TEST (red),TEST (green),TEST (refactor),TEST (red),TEST (green)",
    );
  });

  test("a custom workflow with the default phases", async () => {
    const agent = await onBinary();
    const { phases } = await agent.call("build_custom_workflow", { task: "Count items" });
    expect(phases).toEqual(["AUDIT_INVENTORY", "WRITE_OR_REFACTOR", "TEST", "LINT", "PRESENT"]);
    await agent.submit("AUDIT_INVENTORY");
    agent.append(CART, COUNT);
    await agent.restart();
    expect((await agent.submitAll(...phases.slice(1))).status).toBe("completed");
  });
});
