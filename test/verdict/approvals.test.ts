// Who may approve a finding, and how long that holds.
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { describe, expect, test } from "vitest";
import { CHECKS, CONFIG, obstacles, project, READY, SUM, withConfig } from "./project.js";

describe("approvals", () => {
  test("that were relayed never count for strict work, wherever they were given", async () => {
    const p = project();
    await p.workflow();
    p.skip();
    await p.decide("waive");
    await p.decide("abandon");
    p.git("checkout", ".");

    const strict = await p.connect("promptpilot", { args: ["--strict-approvals"] });
    await strict.call("create_task_spec", { request: "Add twice to src/sum.js", allowedFiles: [SUM] });
    p.skip();
    await p.workflow();
    expect((await p.refusal("workflow", "workflow_decide", { decision: "waive", note: "Fine" })).code).toBe(
      "approval-needs-user",
    );
    await p.decide("abandon");
    expect(obstacles((await p.review()).findings)).toEqual(["marker-added"]);
    await p.approve("y\n");
    expect(await p.review()).toMatchObject({
      verdict: READY,
      approved: [{ kind: "marker-added", channel: "terminal" }],
    });
  });

  test("are strict for every server when the team's policy says so", async () => {
    const p = project(withConfig({ policy: { strictApprovals: true } }));
    await p.spec();
    p.skip();
    expect((await p.refusal("promptpilot", "update_task_spec", { approve: ["all"] })).code).toBe("approval-needs-user");
  });

  test("of a failing check do not cover a hang, in any server", async () => {
    const lint = { command: "node src/lint.js", timeoutMs: 3_000 };
    const p = project({ ...withConfig({ checks: { ...CHECKS, lint } }), "src/lint.js": "process.exit(1);\n" });
    await p.spec({ allowedFiles: ["src"] });
    await p.workflow();
    p.improve();
    await p.decide("waive");
    expect((await p.review()).verdict).toBe(READY);

    p.write({ "src/lint.js": "setInterval(() => {}, 1000);\n" });
    expect((await p.present()).structuredContent).toMatchObject({ outcome: "failed", verdict: "needs-changes" });
    expect(obstacles((await p.review({ runChecks: false })).findings)).toEqual(["check-failed"]);
  });

  test("of a failing check outlast the workflow for the tree that it ended on", async () => {
    const p = project();
    await p.workflow();
    p.breakSum();
    await p.decide("waive");
    expect((await p.present()).structuredContent.status).toBe("completed-with-waivers");
    expect((await p.verify()).checks).toMatchObject([{ state: "accepted" }]);
    p.improve();
    expect((await p.verify()).verdict).toBe("needs-changes");
  });

  test("ask once about a config that was added during a spec", async () => {
    const p = project({ "package.json": JSON.stringify({ type: "module", scripts: CHECKS }) });
    p.remove(CONFIG);
    p.commit();
    await p.spec();
    p.improve();
    p.write(withConfig({}));
    const { stdout } = await p.approve("y\ny\ny\n");
    expect(stdout.match(/\[y\/N/g)).toHaveLength(1);
    expect((await p.review()).verdict).toBe(READY);
  });
});

describe("a client's form", () => {
  async function answered(response) {
    const p = project();
    await p.spec();
    p.skip();
    const session = await p.connect("promptpilot", { answer: () => true });
    session.client.setRequestHandler(ElicitRequestSchema, () => response);
    const refusal = await session.refusal("update_task_spec", { approve: ["all"] });
    expect((await p.review()).verdict).toBe("blocked");
    return refusal;
  }

  test("that comes back accepted but empty approves nothing", async () => {
    expect((await answered({ action: "accept", content: {} })).code).toBe("approval-needs-user");
  });

  test("that is declined says that nobody may have been asked, and gives the command", async () => {
    expect((await answered({ action: "decline" })).text).toMatch(/(nobody|no one|without asking)[\s\S]* approve/i);
  });
});
