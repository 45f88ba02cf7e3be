import { existsSync } from "node:fs";
import { join } from "node:path";
import { connect, tempRepo } from "@plumbline/server-kit/testing";
import { describe, expect, test } from "vitest";
import { httpClient, startHttp } from "../../../packages/server-kit/test/support/http.js";
import { toolCaller } from "../../../packages/server-kit/test/support/session.js";
import { program } from "../src/program.js";
import { agentOn, BARE, BROKEN, CART } from "./agent.js";

const review = (checks) => ({
  customPhases: [{ name: "REVIEW", guidance: "Look for leaks.", requiredFields: ["risks"], checks }],
});
const RISKS = { risks: ["None found"] };

describe("the phases", () => {
  test.each([
    [["present", "setup", "lint"], {}, ["LINT", "PRESENT"]],
    [["SETUP"], {}, ["PRESENT"]],
    [["PLANNING", "PRESENT"], review([]), ["PLANNING", "REVIEW", "PRESENT"]],
    [["review", "PLANNING"], review([]), ["REVIEW", "PLANNING"]],
    [undefined, { workflowType: "tdd" }, ["PLANNING", "WRITE_OR_REFACTOR", "TEST", "LINT", "PRESENT"]],
  ])("for %j with %j are %j", async (selected, rest, phases) => {
    expect((await (await agentOn(BARE)).start(selected, rest)).phases).toEqual(phases);
  });

  test.each([
    [{ selectedPhases: ["DEPLOY"] }, "unknown-phase"],
    [{ customPhases: [{ name: "test", guidance: "Trust me." }] }, "phase-name-taken"],
    [{ workflowType: "tdd", selectedPhases: ["TEST"] }, "tdd-needs-cycle"],
    [{ iterationLimits: { TEST: 1.5 } }, "invalid-arguments"],
    [{ task: " " }, "empty-task"],
    [{ outputPreferences: { outputDirectory: "../out" } }, "outside-root"],
  ])("%j start nothing", async (args, code) => {
    const agent = await agentOn(BARE);
    expect((await agent.refusal("build_custom_workflow", { task: "Count", ...args })).code).toBe(code);
    expect((await agent.status()).status).toBe("No active session");
  });
});

describe("a custom phase", () => {
  test("has its own guidance, fields and checks", async () => {
    const agent = await agentOn(BARE);
    const started = await agent.start(["REVIEW", "PRESENT"], review(["node review.js", "lint"]));
    expect(started.guidance).toMatch(/Look for leaks.*"risks"/s);
    expect((await agent.refused("REVIEW", {})).message).toContain("risks is");
    expect(await agent.submit("REVIEW", RISKS)).toMatchObject({
      outcome: "failed",
      checks: [{ source: "agent" }],
      notRun: ["lint"],
    });
    agent.write({ "review.js": "" });
    await agent.submit("REVIEW", RISKS);
    const { report } = await agent.submit("PRESENT");
    expect(report).toContain("node review.js (the agent's own command): Passed");
    expect(report).toContain("No check was run: the project has none.");
  });

  test("never stands in for a project check", async () => {
    const agent = await agentOn();
    await agent.start(["REVIEW"], review(["node --version"]));
    agent.write({ [CART]: BROKEN });
    expect(await agent.submit("REVIEW", RISKS)).toMatchObject({ outcome: "failed", status: "active" });
  });

  test("may name only project checks under --project-checks-only, even one started without it", async () => {
    const agent = await agentOn(BARE);
    await agent.start(["REVIEW"], review(["git init ran"]));
    await agent.restart({ args: ["--project-checks-only"] });
    const start = { task: "Count", ...review(["git init ran"]) };
    expect((await agent.refusal("build_custom_workflow", start)).code).toBe("project-checks-only");
    expect((await agent.refused("REVIEW", RISKS)).code).toBe("project-checks-only");
    await agent.decide("waive");
    expect((await agent.submit("REVIEW", RISKS)).status).toBe("completed-with-waivers");
    expect(existsSync(join(agent.root, "ran"))).toBe(false);
    expect((await agent.start(["REVIEW"], review(["test"]))).status).toBe("active");
  });

  test("may not bring a command over HTTP", async () => {
    const server = await startHttp(program, { token: "secret", cwd: tempRepo(BARE) });
    const http = toolCaller(await httpClient(server.url, "secret"));
    const refusal = await http.refusal("build_custom_workflow", { task: "Count", ...review(["node --version"]) });
    expect(refusal.code).toBe("project-checks-only");
    await server.kill();
  });
});

test("five prompts each start one kind", async () => {
  const { client } = await connect(program);
  const tools = (await client.listTools()).tools.map(({ name }) => name).filter((name) => name.endsWith("_workflow"));
  const { prompts } = await client.listPrompts();
  const texts = await Promise.all(
    prompts.map(
      async ({ name }) =>
        (await client.getPrompt({ name, arguments: { task: "Count items" } })).messages[0].content.text,
    ),
  );
  expect(texts.map((text) => /call (\w+)/.exec(text)[1])).toEqual(tools);
  expect(texts.every((text) => text.endsWith("Count items"))).toBe(true);
});
