// One piece of work, seen by promptpilot, workflow and planning.
import { describe, expect, test } from "vitest";
import { project, SUM, SUM_TEST } from "./project.js";

describe("a workflow under a spec", () => {
  test("takes its request, criteria, scope and baseline, and asks for none of them", async () => {
    const p = project();
    const specId = await p.spec({ acceptanceCriteria: ["twice(2) is 4"] });
    p.write({ "src/other.js": "" });
    const started = await p.call("workflow", "create_feature_workflow");
    expect(started.spec).toMatchObject({
      id: specId,
      allowedFiles: [SUM],
      criteria: expect.arrayContaining(["twice(2) is 4"]),
    });
    expect(started.guidance).not.toContain("acceptanceCriteria");
    await p.call("workflow", "phase_output", p.phase("PLANNING", { steps: ["Add it"] }));
    expect(await p.call("workflow", "workflow_status")).toMatchObject({
      task: "Add twice to src/sum.js",
      specId,
      findings: expect.arrayContaining([expect.objectContaining({ kind: "out-of-scope" })]),
    });
    const asked = await p.call("workflow", "validate_action", { action: "create", targetFile: "src/new.js" });
    expect(asked).toMatchObject({ allowed: false, message: expect.stringContaining("Outside the allowed files") });
  });

  test("leaves the spec ready, so that the next workflow is work of its own", async () => {
    const p = project();
    await p.spec();
    await p.workflow();
    p.improve();
    await p.present();
    expect((await p.workflow()).spec).toBeUndefined();
    p.write({ "src/other.js": "" });
    expect((await p.present()).structuredContent.status).toBe("completed");
    expect(await p.gate()).toBe(0);
  });

  test("is named, with the spec, to an agent that has lost its context", async () => {
    const p = project();
    expect((await p.call("promptpilot", "inspect_project")).openWork).toBeUndefined();
    const specId = await p.spec();
    const { workflowId } = await p.workflow();
    expect(await p.call("promptpilot", "inspect_project")).toMatchObject({
      openWork: { kind: "spec", id: specId, allowedFiles: [SUM] },
      next: expect.stringContaining(workflowId),
    });
  });
});

describe("a task with checks", () => {
  test("is refused over a committed skip although nobody started it, until a person approves", async () => {
    const p = project();
    const taskId = await p.task();
    p.skip();
    p.commit();
    expect((await p.setStatus(taskId, "completed")).text).toMatch(/not-ready.*marker-added, line 5/s);
    await p.setStatus(taskId, "in_progress");
    expect((await p.setStatus(taskId, "completed")).isError).toBe(true);
    await p.approve("y\n");
    expect((await p.setStatus(taskId, "completed")).text).toContain("Checks passed.");
  });

  test("is not held to what the user committed before it was started", async () => {
    const p = project();
    const taskId = await p.task();
    p.replace(SUM_TEST, "sum(1, 2), 3", "sum(2, 2), 4");
    p.commit();
    await p.call("planning", "claim_task", { agent: "one" });
    p.improve();
    const tasks = [{ task_id: taskId, status: "completed" }];
    expect(await p.call("planning", "update_task_statuses", { tasks, agent: "one" })).toContain("Checks passed.");
  });

  test("that changed nothing says so, in the reply and on the board", async () => {
    const p = project();
    const [first, second] = [await p.task("First"), await p.task("Second")];
    p.improve();
    expect((await p.setStatus(first, "completed")).text).not.toContain("nothing changed");
    expect((await p.setStatus(second, "completed")).text).toContain("nothing changed");
    expect((await p.call("planning", "get_tasks")).match(/nothing changed/g)).toHaveLength(1);
    await p.setStatus(second, "pending");
    p.write({ "src/other.js": "" });
    await p.setStatus(second, "completed");
    expect(await p.call("planning", "get_tasks")).not.toContain("nothing changed");
  });
});

test("a plan that runs out of tasks does not call a blocked spec finished", async () => {
  const p = project();
  const specId = await p.spec();
  const taskId = await p.task();
  p.skip();
  expect((await p.setStatus(taskId, "cancelled")).text).toContain(`No task is left, but spec ${specId} is not done`);
});
