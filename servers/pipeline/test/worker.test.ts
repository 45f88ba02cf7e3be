import { connect, toolCaller } from "@plumbline/server-kit/testing";
import { afterAll, expect, test } from "vitest";
import { draft, PROMPT, rewrite, scorecard } from "../../../packages/core/test/pipeline/outputs.js";
import { httpClient } from "../../../packages/server-kit/test/support/http.js";
import {
  bundleWorker,
  credential,
  runWorkerScript,
  startWorker,
} from "../../../packages/server-kit/test/support/worker.js";
import { program } from "../src/program.js";

const worker = await startWorker(await bundleWorker("servers/pipeline"), [
  credential("red", "red"),
  credential("blue", "blue"),
]);
afterAll(() => worker.stop());

const as = async (token = "red") => toolCaller(await httpClient(worker.url, token));
const start = (session, request = {}) =>
  session.call("prompt_pipeline", { mode: "optimize-only", input: PROMPT, ...request });
const submission = ({ run_id, dispatch }, output) => ({
  run_id,
  dispatch_id: dispatch.id,
  execution_id: crypto.randomUUID(),
  fresh_context: true,
  output,
});

async function play(session, started, ...outputs) {
  let view = await started;
  for (const output of outputs) view = await session.call("pipeline_submit", submission(view, output));
  return view;
}

test("it offers the same tools, prompts, skills and assets as on Node, to a caller with a token", async () => {
  async function surface({ client, call }) {
    const { resources } = await client.listResources();
    const contents = await Promise.all(resources.map(({ uri }) => client.readResource({ uri })));
    return [
      await client.listTools(),
      await client.listPrompts(),
      contents,
      await call("search_skills", { query: "score" }),
    ];
  }
  expect(await surface(await as())).toEqual(await surface(await connect(program)));
  await expect(as("wrong")).rejects.toThrow("unauthorized");
});

test("no other owner can list, read or advance a run", async () => {
  const [red, blue] = [await as(), await as("blue")];
  const run = await start(red);
  const uri = `promptzilla://runs/${run.run_id}/00-original.md`;
  expect((await red.client.readResource({ uri })).contents[0].text).toBe(PROMPT);

  expect((await blue.call("list_runs")).runs).toEqual([]);
  await expect(blue.client.readResource({ uri })).rejects.toThrow("unknown-run");
  expect((await blue.refusal("pipeline_submit", submission(run, scorecard(9)))).code).toBe("unknown-run");
  expect((await red.call("list_runs")).runs[0]).toMatchObject({ run_id: run.run_id, status: "active" });
});

test("of eight simultaneous submissions for a dispatch, one counts", async () => {
  const sessions = await Promise.all(Array.from({ length: 8 }, () => as()));
  const run = await start(sessions[0]);
  const replies = await Promise.all(sessions.map(({ raw }) => raw("pipeline_submit", submission(run, scorecard(6)))));
  const outcomes = replies.map(
    ({ structuredContent }) => structuredContent.error?.code ?? structuredContent.dispatch.stage,
  );
  expect(outcomes.sort()).toEqual(["brian", ...Array(7).fill("stale-dispatch")]);
});

test("a broken output gets one retry, and a second blocks the run", async () => {
  const session = await as();
  const rejected = await play(session, start(session, { mode: "full" }), draft(), "Looks fine.");
  expect(rejected).toMatchObject({ status: "active", rejected: expect.any(Array), dispatch: { stage: "judge" } });
  expect((await play(session, rejected, "Still fine.")).status).toBe("blocked");
});

test("four passes with no STOP cap the run, unapproved", async () => {
  const session = await as();
  const rounds = [5, 6, 8].flatMap((score) => [scorecard(score), rewrite(`${PROMPT} After ${score}.`)]);
  expect(await play(session, start(session), ...rounds, scorecard(7))).toMatchObject({
    status: "capped",
    score_history: [5, 6, 8, 7],
    final: { text: `${PROMPT} After 6.`, approved: false },
  });
});

test.each([
  ["PASS", true],
  ["FAIL", false],
])("a fix is unapproved until a fresh Judge confirms it: %s", async (verdict, approved) => {
  const session = await as();
  const { run_id } = await play(session, start(session), scorecard(9, ['"execs" → "executives"']));
  const fixed = await session.call("pipeline_apply_fixes", { run_id, fixes: [{ old: "execs", new: "executives" }] });
  expect(fixed).toMatchObject({ dispatch: { stage: "confirm" }, final: { approved: false } });
  const { final } = await play(session, fixed, `1. ${verdict} — the meaning was compared`);
  expect(final.approved && final.text.includes("executives")).toBe(approved);
});

test("trials check their assertions there too", async () => {
  const session = await as();
  const tests = ["a", "b"].map((input) => ({ input, assert: [{ type: "regex", value: "^\\d+$" }] }));
  const { pass_rates } = await play(session, start(session, { tests }), "42", "forty-two", scorecard(9));
  expect(pass_rates.after).toEqual({ passed: 1, total: 2 });
});

test("a Unicode run of several megabytes survives a restart of the runtime", async () => {
  const texts = [1, 2, 3, 4].map((round) => `版 ${round}\r\n${"日本語の文😀 ".repeat(24_000)}終`);
  let session = await as();
  const rounds = texts.slice(1).flatMap((text, index) => [scorecard(5 + index), rewrite(text)]);
  const before = await play(session, start(session, { input: texts[0] }), ...rounds);

  await worker.restart();
  session = await as();
  const after = await session.call("pipeline_status", { run_id: before.run_id });
  expect(JSON.stringify(after) === JSON.stringify(before)).toBe(true);
  const { final, artifacts, run_id } = await play(session, after, scorecard(9));
  expect([final.approved, final.text === texts[3]]).toEqual([true, true]);

  const read = async (file) =>
    (await session.client.readResource({ uri: `promptzilla://runs/${run_id}/${file}` })).contents[0].text;
  const stored = await Promise.all(artifacts.map(read));
  expect(texts.map((text) => stored.some((artifact) => artifact.includes(text)))).toEqual([true, true, true, true]);
  expect(Buffer.byteLength(stored.join(""))).toBeGreaterThan(2 * 1024 * 1024);
});

test("worker:verify takes a client through a whole run", async () => {
  const { origin } = new URL(worker.url);
  const verified = await runWorkerScript("pipeline", "worker:verify", [origin], { PLUMBLINE_TOKEN: "red" });
  expect(verified).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("Verified") });
  expect((await (await as()).call("list_runs")).runs[0]).toMatchObject({ status: "completed", score_history: [6, 9] });
});

test("it fills variables and checks schemas, and says that it reads no files", async () => {
  const session = await as();
  const assert = [
    { type: "is-json", value: { required: ["a"] } },
    { type: "contains-any", value: "a, b" },
  ];
  const started = await start(session, { input: "{{x}} and {{y}}", tests: [{ vars: { x: 1, y: 2 }, assert }] });
  expect(started.dispatch.input.messages[0].content).toBe("1 and 2");
  expect((await play(session, started, '{"a": 1}', scorecard(9))).pass_rates.after).toEqual({ passed: 1, total: 1 });
  expect((await session.refusal("prompt_pipeline", { path: "p.md" })).code).toBe("root-needed");
});
