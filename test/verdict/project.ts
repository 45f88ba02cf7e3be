import fs from "node:fs";
import { join } from "node:path";
import { commitAll, connect, git, runCli, tempRepo, writeFiles } from "@plumbline/server-kit/testing";
import { describeInstall } from "../../packages/cli/src/install.js";
import { runCommand } from "../../packages/cli/src/program.js";
import { checkout } from "../../packages/server-kit/test/support/folders.js";
import { program as planning } from "../../servers/planning/src/program.js";
import { program as promptpilot } from "../../servers/promptpilot/src/program.js";
import { program as workflow } from "../../servers/workflow/src/program.js";

export const READY = "ready-for-human-review";
export const SUM = "src/sum.js";
export const SUM_TEST = "test/sum.test.js";
export const CONFIG = "plumbline.config.json";
export const CHECKS = { test: `node ${SUM_TEST}` };

const FILES = {
  ".gitignore": ".env\n",
  "package.json": '{ "name": "sums", "type": "module" }\n',
  [CONFIG]: JSON.stringify({ checks: CHECKS }),
  [SUM]: "export const sum = (a, b) => a + b;\n",
  "src/other.js": "export const other = 1;\n",
  [SUM_TEST]: `import assert from "node:assert";
import { test } from "node:test";
import { sum } from "../src/sum.js";

test("adds", () => {
  assert.equal(sum(1, 2), 3);
});

test("adds zero", () => {
  assert.equal(sum(0, 0), 0);
});
`,
};

export const withConfig = (config) => ({ [CONFIG]: JSON.stringify({ checks: CHECKS, ...config }) });

const PROGRAMS = {
  planning,
  promptpilot,
  workflow,
  cli: { run: (io) => runCommand(io, describeInstall(join(checkout, "packages", "cli"))) },
};

/** A repository, with the command line and every server on it. They run in this process unless `built` is set. */
export function project(files = {}, { root = tempRepo({ ...FILES, ...files }), built = false } = {}) {
  const targetOf = (name) => (built ? name : PROGRAMS[name]);
  const sessions = new Map();
  const server = (name) => {
    if (!sessions.has(name)) sessions.set(name, connect(targetOf(name), { cwd: root }));
    return sessions.get(name);
  };
  const read = (path) => fs.readFileSync(join(root, path), "utf8");
  const plumbline = (line, options = {}) => runCli(targetOf("cli"), line.split(" "), { cwd: root, ...options });
  const artifacts = [{ format: "text", content: "Notes on the phase" }];

  const p = {
    root,
    read,
    plumbline,
    run: (words) => runCli(targetOf("cli"), words, { cwd: root }),
    connect: (name, options) => connect(targetOf(name), { cwd: root, ...options }),
    call: async (name, tool, args?) => (await server(name)).call(tool, args),
    raw: async (name, tool, args?) => (await server(name)).raw(tool, args),
    refusal: async (name, tool, args?) => (await server(name)).refusal(tool, args),
    git: (...args) => git(root, ...args),
    commit: () => commitAll(root),
    write: (tree) => writeFiles(root, tree),
    remove: (path) => fs.rmSync(join(root, path)),
    replace: (path, from, to) => p.write({ [path]: read(path).replace(from, to) }),

    improve: () => p.write({ [SUM]: `${read(SUM)}export const twice = (a) => sum(a, a);\n` }),
    breakSum: () => p.replace(SUM, "a + b", "a * b"),
    skip: () => p.replace(SUM_TEST, 'test("adds",', 'test.skip("adds",'),

    async verify(flags = "") {
      const { stdout, stderr, exitCode } = await plumbline(`verify --format json ${flags}`.trim());
      if (!stdout) throw new Error(stderr);
      return { ...JSON.parse(stdout), exitCode };
    },
    gate: async () => (await plumbline("gate")).exitCode,
    status: async () => JSON.parse((await plumbline("status --json")).stdout),
    /** A terminal can only be feigned in this process. */
    approve: (stdin) => runCli(PROGRAMS.cli, ["approve"], { cwd: root, stdin, tty: true }),
    spec: async (args = {}) => {
      const request = { request: "Add twice to src/sum.js", allowedFiles: [SUM], ...args };
      return (await p.call("promptpilot", "create_task_spec", request)).spec.id;
    },
    review: (args = {}) => p.call("promptpilot", "review_implementation", { runChecks: true, ...args }),
    workflow: (args = {}) =>
      p.call("workflow", "build_custom_workflow", { task: "Add twice", selectedPhases: ["PRESENT"], ...args }),
    phase: (phase, output) => ({ phase, output, outputArtifacts: artifacts }),
    present: () => p.raw("workflow", "phase_output", p.phase("PRESENT", { summary: "Done" })),
    decide: (decision) => p.call("workflow", "workflow_decide", { decision, note: "The user said so" }),
    async task(title = "Add twice") {
      await p.raw("planning", "set_goal", { title: "Sums", description: "More sums" });
      const board = await p.call("planning", "add_tasks", { tasks: [{ title, checks: ["test"] }] });
      return [...board.matchAll(/\[([0-9a-f]{8})\]/g)].at(-1)[1];
    },
    setStatus: (task_id, status) => p.raw("planning", "update_task_statuses", { tasks: [{ task_id, status }] }),
  };
  return p;
}

/** The kinds of the findings that keep work from being ready. */
export const obstacles = (findings) =>
  [...new Set(findings.filter(({ level }) => level !== "notice").map(({ kind }) => kind))].sort();
