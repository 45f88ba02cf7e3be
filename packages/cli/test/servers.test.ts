import { connect, launch, runCli, sampleRepo, toolCaller } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import { httpClient, urlOf } from "../../server-kit/test/support/http.js";
import { version } from "../package.json";
import { machine } from "./plumbline.js";

test("plumbline <server> serves MCP, and runs a tool", async () => {
  const cwd = sampleRepo();
  await (await connect("cli", { cwd, args: ["planning"] })).call("set_goal", { title: "Ship it", description: "Soon" });
  expect((await runCli("cli", ["planning", "get_tasks"], { cwd })).stdout).toContain("Ship it");
  expect((await runCli("cli", ["planning", "get_tusks"], { cwd })).exitCode).toBe(1);
});

test("plumbline serve puts the chosen servers on one port", async () => {
  const running = launch("cli", ["serve", "--servers", "planning,pipeline", "--host", "127.0.0.1", "--port", "0"], {
    cwd: sampleRepo(),
  });
  try {
    const url = await urlOf(running);
    expect(
      await toolCaller(await httpClient(new URL("/planning/mcp", url))).call("set_goal", {
        title: "Ship it",
        description: "Soon",
      }),
    ).toContain("Ship it");
    expect(
      JSON.stringify(await toolCaller(await httpClient(new URL("/pipeline/mcp", url))).call("list_skills")),
    ).toContain("tasker");
    expect((await fetch(new URL("/poml/mcp", url), { method: "POST" })).status).toBe(404);
  } finally {
    await running.kill("SIGTERM");
  }
  expect(await running.exitCode).toBe(0);
});

test("help and the version", async () => {
  const { plumbline } = machine();
  expect((await plumbline("--version")).stdout).toBe(`${version}\n`);
  expect((await plumbline("--help")).stdout).toContain("plumbline gate");
  expect((await plumbline("setup --help")).stdout).toContain("--dry-run");
});
