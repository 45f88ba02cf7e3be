import { connect } from "@plumbline/server-kit/testing";
import { expect, onTestFinished, test } from "vitest";
import {
  add,
  eventually,
  isAlive,
  noAgentIsLeft,
  project,
  QUICK,
  task,
} from "../../../packages/cli/test/run/project.js";
import { program } from "../src/program.js";

/** Starting a run takes the built server. One in this process can do the rest, and counts for coverage. */
async function servers(at) {
  const here = await connect(program, at);
  onTestFinished(() => here.call("agents_stop"));
  return { built: await connect("orchestrator", at), here };
}

test("work goes on after its client is killed, and a new server finds, scales and stops it", async () => {
  const waits = (name) => task(name, [[["untilFile", name], add(name)]]);
  const at = await project(QUICK, [waits("a"), waits("b")]);
  const { built, here } = await servers(at);
  expect((await built.call("agents_start", { agent: "mine", jobs: 1 })).run).toMatchObject({
    state: "running",
    jobs: 1,
  });
  await built.kill("SIGKILL");
  await eventually(() => expect(at.calls()).toHaveLength(1));
  expect((await here.call("agents_list")).runs[0].counts).toEqual({ working: 1, not_begun: 1 });
  expect((await here.refusal("agents_start", { agent: "mine", branch: "other" })).code).toBe("already-running");

  await here.call("agents_scale", { jobs: 2 });
  await eventually(() => expect(at.calls()).toHaveLength(2));
  const { task_id } = await here.call("agents_submit_task", {
    agent: "mine",
    ...task("c", [[add("c")]]),
    dependsOn: undefined,
  });
  at.touch("a");
  await eventually(async () =>
    expect((await here.call("agents_list")).runs[0].counts).toEqual({ landed: 2, working: 1 }),
  );
  expect(await here.call("agents_logs", { task_id })).toMatch(/is landed:[\s\S]*Landed as \w{7}/);
  expect((await here.call("agents_health")).runs).toMatchObject([{ healthy: true, under_way: 1 }]);

  const { pid } = await at.view();
  expect(await here.call("agents_stop")).toEqual({ stopped: [{ agent: "mine", plan: "default", state: "stopped" }] });
  await noAgentIsLeft(at);
  await eventually(() => expect(isAlive(pid)).toBe(false));
  expect((await here.call("agents_list")).runs[0]).toMatchObject({ state: "ended", counts: { interrupted: 1 } });
});

test("a submitted task gets a plan of its own, so that it sets no other going", async () => {
  const at = await project(QUICK, [task("Not asked for", [[add("x")]])]);
  const { built, here } = await servers(at);
  const { title, description } = task("Small", [[add("a")]]);
  expect(await built.call("agents_submit_task", { agent: "mine", title, description })).toMatchObject({
    branch: "plumbline/mine",
  });
  await eventually(async () => expect((await at.view("mine")).state).toBe("ended"));
  expect(at.git("show", "plumbline/mine:parts/a.txt")).toBe("1");
  expect(at.calls().map((call) => call.title)).toEqual(["Small"]);
  expect((await here.refusal("agents_submit_task", { agent: "mine", title, description })).code).toBe("task-finished");
  expect((await here.refusal("agents_start", { agent: "node -e 1" })).code).toBe("unknown-agent");
});
