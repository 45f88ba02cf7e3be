import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { checkout, tempRepo, writeFiles } from "./folders.js";
import { runCli } from "./launch.js";
import { portabilityFaults } from "./portability.js";
import { connect, type Session } from "./session.js";
import { TOKEN_BUDGETS, toolListTokens } from "./tokens.js";

export interface Contract {
  name: keyof typeof TOKEN_BUDGETS;
  /** The files of the repository in which the samples run. */
  files?: Record<string, string>;
  /** The files in its `PLUMBLINE_HOME`. */
  home?: Record<string, string>;
  /** Calls that succeed in this order. Between them they should pass a list, an enum, a number and a boolean. */
  samples: readonly [tool: string, args: Record<string, unknown>][];
}

const SETTINGS = [
  { args: [] },
  { args: ["--log-level", "debug", "--tools", "all"] },
  { args: ["--read-only"], env: { DEBUG: "1" } },
];

/** Arguments as the loosest clients send them. */
function loosened(args, { properties }) {
  const loosen = (value, schema) => {
    if (schema.enum) return String(value).toUpperCase().replaceAll("_", "-");
    if (Array.isArray(value) && value.length === 1 && typeof value[0] === "string") return value[0];
    return typeof value === "string" ? value : JSON.stringify(value);
  };
  return Object.fromEntries(
    Object.entries(properties).map(([name, schema]) => [name, name in args ? loosen(args[name], schema) : null]),
  );
}

/** What every server must do, through the SDK's client on the built binary. */
export function describeContract({ name, files = { "README.md": "# Sample\n" }, home = {}, samples }: Contract) {
  const freshProject = () => {
    const cwd = tempRepo(files);
    writeFiles(join(cwd, ".git", "home"), home);
    return { cwd, env: { PLUMBLINE_HOME: join(cwd, ".git", "home") } };
  };

  describe(`the ${name} server`, () => {
    let all: Session;
    let tools;
    let defaultTools;
    beforeAll(async () => {
      all = await connect(name, { ...freshProject(), args: ["--tools", "all"] });
      tools = (await all.client.listTools()).tools;
      defaultTools = (await (await connect(name)).client.listTools()).tools;
    });

    test("has the committed surface (after a deliberate change, run `npm run docs`)", async () => {
      const { client } = all;
      const offers = client.getServerCapabilities();
      const surface = {
        instructions: client.getInstructions(),
        defaultTools: defaultTools.map((tool) => tool.name),
        tools,
        ...(offers.prompts && (await client.listPrompts())),
        ...(offers.resources && (await client.listResourceTemplates())),
        ...(offers.resources && { resources: (await client.listResources()).resources.map(({ uri }) => uri) }),
      };
      const path = join(checkout, "servers", name, "test", "surface.json");
      await expect(`${JSON.stringify(surface, null, 2)}\n`).toMatchFileSnapshot(path);
    });

    test("has a current reference (run `npm run docs`)", async () => {
      const { stdout } = await runCli(name, ["--reference"]);
      for (const tool of tools) expect(stdout).toContain(`### \`${tool.name}\``);
      await expect(stdout).toMatchFileSnapshot(join(checkout, "docs", "reference", `${name}.md`));
    });

    test("has names, descriptions and schemas that every client accepts", () => {
      expect(tools.flatMap((tool) => portabilityFaults(name, tool))).toEqual([]);
      expect(all.client.getInstructions().length).toBeGreaterThan(40);
      expect(all.client.getInstructions().length).toBeLessThan(1_000);
    });

    test("keeps to its token budget", () => {
      expect(toolListTokens(defaultTools)).toBeLessThanOrEqual(TOKEN_BUDGETS[name]);
    });

    test("takes loosely typed arguments, and gives data and text that agree", async () => {
      for (const [tool, args] of samples) {
        const result = await all.raw(tool, loosened(args, tools.find((each) => each.name === tool).inputSchema));
        expect(result.isError, result.text).toBeFalsy();
        if (result.structuredContent) expect(JSON.parse(result.text)).toEqual(result.structuredContent);
      }
    });

    test("declares output schemas only when asked to, and its results and refusals fit them", async () => {
      expect(tools.filter((tool) => tool.outputSchema)).toEqual([]);
      const session = await connect(name, { ...freshProject(), args: ["--tools", "all", "--output-schemas"] });
      // Once it has the list, the SDK's client throws on data that does not fit.
      const declared = (await session.client.listTools()).tools;
      for (const [tool, args] of samples) {
        const { structuredContent, isError, text } = await session.raw(tool, args);
        expect(isError, text).toBeFalsy();
        const { outputSchema } = declared.find((each) => each.name === tool);
        expect(Boolean(outputSchema), tool).toBe(Boolean(structuredContent));
        await session.refusal(tool, { zzz: 1 });
      }
    });

    test("refuses a misspelt, missing or oversized argument of any tool, with the fix", async () => {
      for (const { name: tool, inputSchema } of tools) {
        const names = Object.keys(inputSchema.properties ?? {});
        const unknown = await all.refusal(tool, { [`${names[0]}_x`]: "x" });
        expect(unknown).toMatchObject({ code: "unknown-argument", fix: expect.stringContaining(names[0] ?? "no arg") });
        for (const required of inputSchema.required?.slice(0, 1) ?? []) {
          expect((await all.refusal(tool, {})).message).toContain(`${required} is required`);
        }
        const text = names.find(
          (key) => inputSchema.properties[key].type === "string" && !inputSchema.properties[key].enum,
        );
        if (text && text !== "source") {
          expect((await all.refusal(tool, { [text]: "x".repeat(200_001) })).code).toBe("argument-too-long");
        }
      }
      expect((await all.refusal(`${tools[0].name}x`)).fix).toContain(`Did you mean ${tools[0].name}?`);
    });

    test.each(SETTINGS)(
      "writes only JSON-RPC to stdout and exits when stdin closes, with $args",
      async ({ args, env }) => {
        const clientInfo = { name: "test", version: "1" };
        const requests = [
          { method: "initialize", params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo } },
          { method: "tools/list" },
          { method: "tools/call", params: { name: samples[0][0], arguments: samples[0][1] } },
          { method: "no/such/method" },
        ].map((request, id) => JSON.stringify({ jsonrpc: "2.0", id, ...request }));
        const project = freshProject();
        const stdin = `${["{not json", ...requests].join("\n")}\n`;
        const { stdout, exitCode } = await runCli(name, args, { ...project, env: { ...project.env, ...env }, stdin });

        const messages = stdout
          .trimEnd()
          .split("\n")
          .map((line) => JSON.parse(line));
        expect(messages.every((message) => message.jsonrpc === "2.0")).toBe(true);
        expect(messages.map((message) => message.id).sort()).toEqual([0, 1, 2, 3, null]);
        expect(exitCode).toBe(0);
      },
    );

    test("runs a tool as a subcommand, and exits with 1 on a refusal or an unknown flag", async () => {
      const [tool, args] = samples[0];
      const project = freshProject();
      const ran = await runCli(name, [tool, "--json", "-"], { ...project, stdin: JSON.stringify(args) });
      expect(ran).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/\w/) });
      const refused = await runCli(name, [tool, "--json", '{"zzz":1}'], project);
      expect(refused).toMatchObject({ exitCode: 1, stdout: "", stderr: expect.stringContaining("Fix: ") });
      const misspelt = await runCli(name, ["--read-onyl"]);
      expect(misspelt).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("--read-only") });
    });
  });
}
