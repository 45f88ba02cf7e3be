import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { binaryPath, checkout, sampleRepo } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import { MAIN_JOBS } from "./main-jobs.js";

function start(args, typedIn = checkout) {
  const env = { ...process.env, INIT_CWD: typedIn };
  return execFileSync(process.execPath, [join(checkout, "scripts", "start.js"), ...args], {
    env,
    encoding: "utf8",
    stdio: "pipe",
  });
}

test("npm start reports each server and ends with a config for this checkout", () => {
  const output = start([]);
  const { mcpServers } = JSON.parse(output.slice(output.lastIndexOf("\n{")));
  for (const [server, [tool]] of Object.entries(MAIN_JOBS)) {
    expect(output).toMatch(new RegExp(`plumbline-${server} \\S+\\n  tools \\(\\d+\\): .*${tool}`));
    expect(mcpServers[`plumbline-${server}`]).toEqual({ command: process.execPath, args: [binaryPath(server)] });
  }
});

test("npm start runs one tool in the folder where it was typed, and prints only the result", () => {
  expect(JSON.parse(start(["promptpilot", "inspect_project"], sampleRepo())).name).toBe("sample-cart");
  expect(() => start(["pmol"])).toThrow("Name one of");
});
