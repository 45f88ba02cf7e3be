import fs from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@plumbline/server-kit/testing";
import { describe, expect, test } from "vitest";
import { CONFIG, project, READY } from "./project.js";

describe("two processes that run one check", () => {
  /** The check notes each run, and goes on until it is released. */
  function slowProject(exitCode) {
    const signals = tempFolder({ runs: "" });
    const [runs, go] = ["runs", "go"].map((name) => join(signals, name));
    const script = `const fs = require("node:fs");
fs.appendFileSync(${JSON.stringify(runs)}, "x");
setInterval(() => fs.existsSync(${JSON.stringify(go)}) && process.exit(${exitCode}), 20);`;
    const p = project({ "slow.cjs": script, [CONFIG]: '{"checks":{"lint":"node slow.cjs"}}' }, { built: true });
    const count = () => fs.readFileSync(runs, "utf8").length;
    const hasRun = (times) => expect.poll(count, { timeout: 60_000 }).toBe(times);
    return { p, count, hasRun, release: () => fs.writeFileSync(go, "") };
  }

  test.each([0, 1])("share one run that exits with %d", async (exitCode) => {
    const { p, count, hasRun, release } = slowProject(exitCode);
    const first = p.call("promptpilot", "verify_implementation");
    await hasRun(1);
    const { client } = await p.connect("promptpilot");
    // The second one reports that it waits, and only then is the check released.
    const second = await client.callTool({ name: "verify_implementation", arguments: {} }, undefined, {
      onprogress: release,
    });
    const overall = exitCode === 0 ? "passed" : "failed";
    expect([(await first).overall, second.structuredContent.overall, count()]).toEqual([overall, overall, 1]);
  });

  test("do not wait for a holder that was killed", async () => {
    const { p, hasRun, release } = slowProject(0);
    const holder = await p.connect("promptpilot");
    holder.call("verify_implementation").catch(() => {});
    await hasRun(1);
    await holder.kill("SIGKILL");
    const second = p.verify();
    await hasRun(2);
    release();
    expect((await second).verdict).toBe(READY);
  });
});
