// The server of `plumbline ui`, asked as its page asks. test/outside drives the page itself in a browser.
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import { join } from "node:path";
import { nodeHost, openWorkspace } from "@plumbline/core/node";
import { checkout, launch, tempFolder } from "@plumbline/server-kit/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { describeInstall } from "../../packages/cli/src/install.js";
import { runCommand } from "../../packages/cli/src/program.js";
import { conversation } from "../../packages/cli/test/conversation.js";
import { servePage } from "../../packages/ui/src/server/serve.js";
import { obstacles, project, READY, SUM, SUM_TEST } from "./project.js";

const cli = { run: (io) => runCommand(io, describeInstall(join(checkout, "packages", "cli"))) };

async function openPage({ root }, { tty = true, isPiped = false } = {}) {
  const running = launch(cli, ["ui", "--no-open"], { cwd: root, tty });
  Object.assign(running.stdout, { isTTY: tty && !isPiped });
  onTestFinished(() => running.kill());
  const printed = String((await once(running.stdout, "data"))[0]);
  const [url] = /http:\S+/.exec(printed);
  return { ...pageAt(url), printed };
}

function pageAt(url) {
  const post = async (path, input) => (await fetch(url + path, { method: "POST", body: JSON.stringify(input) })).json();
  const read = (name, input = {}) => post(`read/${name}`, input);
  async function review(address = {}) {
    const answer = await read("review", address);
    return answer.outline ? review(address) : answer.review;
  }
  return {
    url,
    read,
    review,
    act: (name, input) => post(`do/${name}`, input),
    finding: async (kind) => (await review()).findings.find((each) => each.kind === kind),
  };
}

function statusOf(url, headers = {}) {
  return new Promise((resolve, reject) => {
    http.get(url, { headers }, (response) => resolve(response.resume().statusCode)).on("error", reject);
  });
}

const textOf = (diff) => diff.rows.flatMap(({ tokens = [] }) => tokens.map(([text]) => text)).join("");

describe("the guards", () => {
  test("let in only the printed URL, from the page itself", async () => {
    const { url } = await openPage(project());
    const { origin, port } = new URL(url);
    expect(await statusOf(url)).toBe(200);
    expect(await statusOf(url, { origin })).toBe(200);
    for (const path of ["/", "/app.js", `/${"0".repeat(32)}/`]) expect(await statusOf(origin + path)).toBe(401);
    expect(await statusOf(url, { host: `other.example:${port}` })).toBe(403);
    for (const other of ["http://other.example", "http://127.0.0.1:1", "null"]) {
      expect(await statusOf(url, { origin: other })).toBe(403);
    }
    expect((await fetch(url)).headers.get("content-security-policy")).toMatch(/^default-src 'none'(?!.*unsafe)/);
  });

  test.each([{ tty: false }, { isPiped: true }])("make it read-only without a terminal: %o", async (options) => {
    const p = project();
    p.skip();
    const page = await openPage(p, options);
    expect(page.printed).toContain("read-only");
    const { seal } = await page.finding("marker-added");
    expect(await page.act("approve", { seals: [seal] })).toMatchObject({ code: "read-only" });
    expect((await p.verify("--depth read")).verdict).toBe("blocked");
  });

  test("refuse bad and oversized input, and a port that cannot be used", async () => {
    const p = project();
    const page = await openPage(p);
    expect((await page.act("approve", { seals: "all" })).code).toBe("invalid-arguments");
    expect((await page.act("constructor", {})).code).toBe("not-found");
    expect((await page.read("diff", { path: "../outside", version: "" })).code).toBe("not-found");
    expect((await page.act("comment", { text: "x".repeat(2 ** 20) })).code).toBe("request-too-large");
    expect((await p.plumbline("ui --port 70000")).stderr).toContain("bad-flag");
    expect((await p.plumbline(`ui --port ${new URL(page.url).port}`)).stderr).toContain("port-in-use");
  });

  test("show no secret file, also when it is moved, linked to or read by a document", async () => {
    const p = project({
      "deploy.pem": "KEY-MATERIAL\n".repeat(5),
      "a.poml": '<poml><document src="link.txt" /></poml>',
    });
    p.git("mv", "deploy.pem", "notes.txt");
    p.write({ ".npmrc": "KEY-MATERIAL\n" });
    fs.symlinkSync(".npmrc", join(p.root, "link.txt"));
    const page = await openPage(p);
    const review = await page.review();
    expect(review.files.map(({ path }) => path)).toEqual([".npmrc", "link.txt", "notes.txt"]);
    const diffs = await Promise.all(review.files.map((file) => page.read("diff", file)));
    const preview = await page.read("preview", { path: "a.poml", typed: {} });
    expect(preview.diagnostics[0].message).toContain("may hold secrets");
    const { stdout } = await p.plumbline("verify --depth read --format html");
    expect(stdout).toContain("notes.txt");
    expect(JSON.stringify([review, diffs.map(textOf), preview, stdout])).not.toMatch(/KEY|MATERIAL/);
  });
});

test("looking changes nothing and runs no check", async () => {
  const p = project();
  await p.spec();
  await p.task();
  p.improve();
  const files = () =>
    fs.readdirSync(p.root, { recursive: true }).map((path) => [path, fs.statSync(join(p.root, path)).mtimeMs]);
  const before = files();
  const page = await openPage(p);
  const review = await page.review();
  expect(textOf(await page.read("diff", review.files[0]))).toContain("twice");
  for (const name of ["inbox", "board", "runs", "pomlFiles", "checkNames"])
    expect((await page.read(name)).code).toBeUndefined();
  expect(review.checks[0].state).toBe("not-run");
  expect(files()).toEqual(before);
});

test("a diff is shown before a slow verdict, and an edit beside the verdict before it", async () => {
  const p = project();
  p.skip();
  // A verdict needs the approvals, and a diff does not.
  const real = openWorkspace(p.root);
  let [gate, open] = [Promise.resolve(), () => {}];
  function hold() {
    gate = new Promise((resolve) => {
      open = resolve;
    });
  }
  const read = (stream, from) =>
    (stream.endsWith("approvals") ? gate : Promise.resolve()).then(() => real.local.log.read(stream, from));
  const home = { ...real, local: { ...real.local, log: { ...real.local.log, read } } };
  const wiring = { home, worktrees: async () => [home], sources: [], host: nodeHost({ env: {} }), runs: real.shared };
  hold();
  const { url, close } = await servePage(wiring, { port: 0, io: process });
  onTestFinished(close);
  const page = pageAt(url);
  const diffIn = async ({ files }, path) =>
    textOf(
      await page.read(
        "diff",
        files.find((file) => file.path === path),
      ),
    );

  const first = await page.read("review");
  expect(first.review).toBeUndefined();
  expect(await diffIn(first.outline, SUM_TEST)).toContain("skip");
  open();
  expect((await page.review()).verdict).toBe("blocked");

  hold();
  p.git("checkout", SUM_TEST);
  p.improve();
  p.write({ "server.key": "hunter2\n" });
  const second = await page.read("review");
  expect(obstacles(second.review.findings)).toEqual(["marker-added"]);
  expect(await diffIn(second.outline, SUM)).toContain("twice");
  expect(await diffIn(second.outline, "server.key")).toBe("");
  open();
  expect(await page.finding("marker-added")).toBeUndefined();
});

describe("a decision", () => {
  test("is refused once the file has changed, and counts as first-hand otherwise", async () => {
    const p = project();
    const strict = await p.connect("promptpilot", { args: ["--strict-approvals"] });
    await strict.call("create_task_spec", { request: "Add twice to src/sum.js", allowedFiles: [SUM] });
    p.write({ "src/other.js": "export const other = 2;\n" });
    const page = await openPage(p);
    const shown = await page.finding("out-of-scope");
    p.write({ "src/other.js": "export const other = 3;\n" });
    expect((await page.act("approve", { seals: [shown.seal] })).code).toBe("stale-decision");
    expect(obstacles((await p.review()).findings)).toEqual(["out-of-scope"]);
    expect(await page.act("approve", { seals: [(await page.finding("out-of-scope")).seal] })).toEqual({});
    expect((await p.review()).verdict).toBe(READY);
  });

  test("to reject reaches the agent at its stop and in its review, until the change is undone", async () => {
    const p = project();
    p.improve();
    p.skip();
    const page = await openPage(p);
    await page.act("reject", { seals: [(await page.finding("marker-added")).seal], reason: "Mend the code instead" });
    expect(await p.plumbline("gate")).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("Mend the code instead"),
    });
    expect(obstacles((await p.review()).findings)).toEqual(["change-rejected"]);
    expect((await p.verify("--approved --depth read")).verdict).toBe("needs-changes");
    const { id } = await page.finding("change-rejected");
    expect((await p.plumbline(`reply --to ${id} --text No`)).stderr).toContain("needs-user");
    p.git("checkout", SUM_TEST);
    expect(await p.gate()).toBe(0);
  });

  test("lets a workflow go on that had stopped over it, but not one at a checkpoint", async () => {
    const p = project();
    await p.workflow({
      selectedPhases: ["WRITE_OR_REFACTOR", "PRESENT"],
      userCheckpoints: { beforeMajorChanges: true },
    });
    p.skip();
    const page = await openPage(p);
    await page.act("approve", { seals: [(await page.finding("marker-added")).seal] });
    const { pause } = await page.review();
    expect((await page.act("resume", { reason: "Another pause" })).code).toBe("stale-decision");
    await page.act("resume", { reason: pause.reason });
    await p.decide("abandon");
    p.git("checkout", ".");

    await p.workflow({ selectedPhases: ["TEST"] });
    p.breakSum();
    const status = async () => (await p.call("workflow", "workflow_status")).status;
    while ((await status()) === "active") await p.call("workflow", "phase_output", p.phase("TEST", {}));
    expect(await status()).toBe("needs-user");
    await page.act("approve", { seals: [(await page.finding("check-failed")).seal] });
    expect(await status()).toBe("active");
  });
});

describe("a comment", () => {
  const LINE = { file: SUM, side: "new", line: 2, lineText: "export const twice = (a) => sum(a, a);" };

  test("follows its line, and holds the agent until that line changes", async () => {
    const p = project();
    p.improve();
    const page = await openPage(p);
    expect((await page.act("comment", { ...LINE, lineText: "gone", text: "Why?" })).code).toBe("stale-decision");
    expect((await page.act("comment", { ...LINE, text: "x".repeat(1_001) })).code).toBe("too-long");
    await page.act("comment", { ...LINE, text: "Call it double" });
    p.write({ [SUM]: `// Sums\r\n\r\n${p.read(SUM).replaceAll("\n", "\r\n")}` });
    expect((await p.plumbline("gate")).stderr).toContain(`${SUM}:4: "Call it double"`);
    p.replace(SUM, "twice", "double");
    expect(await p.gate()).toBe(0);
    expect(await page.finding("comment-answered")).toMatchObject({ level: "notice", comment: { isUnchanged: false } });
  });

  test("is settled by a reply, which the person sees, and is pruned only then", async () => {
    const p = project();
    p.improve();
    const page = await openPage(p);
    await page.act("comment", { ...LINE, text: "Is this used?" });
    const { id } = (await p.review()).findings.find(({ kind }) => kind === "comment");
    expect((await p.plumbline("prune --days 0")).stdout).not.toContain("comments");
    expect((await p.plumbline(`reply --to ${id} --text Yes`)).exitCode).toBe(0);
    expect((await p.review()).verdict).toBe(READY);
    expect((await page.finding("comment-answered")).comment.reply.text).toBe("Yes");
    expect((await p.plumbline("prune --days 0")).stdout).toContain("comments");
    expect(await page.finding("comment-answered")).toBeUndefined();
  });

  test("reaches a hooked agent once, with a rejection, in a later turn that changes nothing", async () => {
    const p = project();
    p.improve();
    p.skip();
    const agent = conversation(p.root);
    await agent.prompt();
    const page = await openPage(p);
    await page.act("comment", { ...LINE, text: "Call it double" });
    await page.act("reject", { seals: [(await page.finding("marker-added")).seal] });
    const { reason } = await agent.stop();
    expect(reason).toContain("Call it double");
    expect(reason).toMatch(/rejected this: .*skip/);
    expect(await agent.stop()).toEqual({});
  });

  test("opens as version 1 stored it", async () => {
    const p = project();
    p.improve();
    const stored = new URL("fixtures/feedback-v1", import.meta.url);
    fs.cpSync(stored, join(p.root, ".git/plumbline/worktrees/main/feedback"), { recursive: true });
    expect((await p.plumbline("gate")).stderr).toContain("Is this used?");
  });
});

test("the inbox has a worktree that was made after the start, and checks run only when asked", async () => {
  const p = project();
  const page = await openPage(p);
  expect((await page.read("inbox")).work).toEqual([]);
  const folder = join(tempFolder(), "second");
  p.git("worktree", "add", "-q", "-b", "feature", folder);
  project({}, { root: folder }).breakSum();
  const [{ address, ...entry }] = (await page.read("inbox")).work;
  expect(entry).toMatchObject({ worktree: "second", branch: "feature", files: 1 });
  await page.act("runChecks", { ...address, depth: "checks" });
  const check = async () => (await page.review(address)).checks[0];
  await vi.waitFor(async () => expect((await check()).state).toBe("failed"), { timeout: 60_000, interval: 200 });
  expect((await check()).output).toContain("adds");
});

test("a plan is edited under the planning server's rules and settings", async () => {
  const p = project({ "planning-mcp-server.toml": "[planning]\nmax_task_length = 20\n" });
  const page = await openPage(p);
  const add = (title, more = {}) =>
    page.act("addTask", { plan: "default", task: { title, description: "", dependsOn: [], checks: [], ...more } });
  const shown = async (at) => ({ plan: "default", ...(await page.read("board")).tasks[at] });
  expect((await add("A title that is far too long")).code).toBe("too-long");
  expect([await add("First"), await add("First")]).toEqual([{ isNew: true }, { isNew: false }]);
  await add("Second", { dependsOn: ["First"] });
  const [first, second] = [await shown(0), await shown(1)];
  expect((await page.act("moveTask", { ...second, status: "completed" })).code).toBe("task-blocked");
  expect((await page.act("editTask", { ...first, task: { dependsOn: [second.id] } })).message).toMatch(/cycle/);
  await p.call("planning", "claim_task", { agent: "one" });
  expect((await page.act("deleteTask", first)).code).toBe("stale-decision");
  expect((await page.act("moveTask", { ...(await shown(0)), status: "cancelled" })).code).toBe("task-claimed");
  await page.act("deleteTask", second);
  await page.act("undo", { plan: "default", change: (await page.read("board")).changes[0].number });
  expect((await page.read("task", second)).task).toMatchObject({ title: "Second", waitsFor: 1 });
});
