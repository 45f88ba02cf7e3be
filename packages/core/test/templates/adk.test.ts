import { execFile, spawnSync } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { element, toPoml } from "@plumbline/core/poml";
import { scaffoldAdkAgent } from "@plumbline/core/templates";
import { expect, it } from "vitest";
import { githubStub } from "./github-stub.js";
import { golden, project } from "./project.js";

// ADK itself is not installed: the generated code is imported against this stand-in.
const STAND_IN = {
  "stand-in/google/__init__.py": "",
  "stand-in/google/adk/agents.py": "from types import SimpleNamespace as Agent",
};
const hasPython = spawnSync("python3", ["--version"]).status === 0;
if (!hasPython) console.warn("Skipping the tests that import the ADK project: python3 is absent.");

async function python(root, expression, env = {}) {
  const script = `import json, agent\nroot = agent.agent.root_agent\nprint(json.dumps(${expression}))`;
  const options = { cwd: join(root, "adk-agent"), env: { ...process.env, PYTHONPATH: join(root, "stand-in"), ...env } };
  return JSON.parse((await promisify(execFile)("python3", ["-B", "-W", "error", "-c", script], options)).stdout);
}

it.skipIf(!hasPython)("gives Python the brief exactly, whatever it holds", async () => {
  const brief = `""" ''' \\N{x} \\u12 {state} {{ x }} \r\n\t\0 \u2028 é😀 \ud800 %s \\`;
  const { files, root } = project(STAND_IN);
  await scaffoldAdkAgent(files, { pomlContent: toPoml(element("p", {}, brief)) });
  expect(await python(root, "[root.instruction(None), root.name, root.tools]")).toEqual([brief, "agent", []]);
});

it.skipIf(!hasPython)("has issue tools that work", async () => {
  const { url, issues, requests } = await githubStub([{ number: 1, title: "PR", pull_request: {} }]);
  const { files, root } = project(STAND_IN);
  await scaffoldAdkAgent(files, { toolset: "github" });
  const calls =
    '[root.tools[2]("o/r", "Bug", "é"), root.tools[4]("o/r", 2), root.tools[0]("o/r"), root.tools[1]("../x", 1)]';
  expect(await python(root, calls, { GITHUB_API_URL: url, GITHUB_TOKEN: "t", no_proxy: "*" })).toMatchObject([
    { issue: { number: 2, body: "é" } },
    { issue: { state: "closed" } },
    { issues: [{ title: "Bug" }] },
    { status: "error" },
  ]);
  expect([issues[1].state, requests[0].token]).toEqual(["closed", "Bearer t"]);
});

it("keeps its template with the starter brief, and replaces only by force", async () => {
  const { files, read, rendered } = project({
    "prompts/a.poml": '<poml><document src="b.txt" /></poml>',
    "prompts/b.txt": "From b",
  });
  await scaffoldAdkAgent(files, {});
  await golden(read("adk-agent/agent/agent.py"), "adk-agent.py");
  await rendered("adk-agent/brief.poml");
  expect(await scaffoldAdkAgent(files, {})).toMatchObject({ wrote: [], warnings: [] });
  expect((await scaffoldAdkAgent(files, { pomlPath: "prompts/a.poml" })).warnings[0]).toContain("force: true");
  await scaffoldAdkAgent(files, { pomlPath: "prompts/a.poml", force: true });
  expect(read("adk-agent/agent/agent.py")).toContain("From b");
});

it.each([
  ["My Café-bot", "my_cafe_bot"],
  ["user", "agent_user"],
  ["2go", "agent_2go"],
  ["../..", "agent"],
])("names the agent %j as %s", async (agentName, name) => {
  expect((await scaffoldAdkAgent(project().files, { agentName })).wrote[0]).toBe(`adk-agent/${name}/agent.py`);
});

it.each([
  [{ pomlContent: "<poml>{{ missing }}</poml>" }, "invalid-poml"],
  [{ pomlContent: "<poml></poml>" }, "empty-brief"],
  [{ pomlContent: "a", pomlPath: "a.poml" }, "conflicting-arguments"],
  [{ pomlPath: "none.poml" }, "file-not-found"],
])("refuses %j and writes nothing", async (request, code) => {
  const { files } = project();
  await expect(scaffoldAdkAgent(files, request)).rejects.toMatchObject({ code });
  expect(await files.list(".")).toEqual([]);
});

it.each(["email", "Calendar", "code", "requests"])(
  "asks for another name than %s, which Python has",
  async (agentName) => {
    const { files } = project();
    await expect(scaffoldAdkAgent(files, { agentName })).rejects.toMatchObject({
      fix: expect.stringContaining(`"${agentName.toLowerCase()}_agent"`),
    });
    expect(await files.stat("adk-agent")).toBeUndefined();
  },
);
