import fs from "node:fs";
import { join } from "node:path";
import { connect, runCli, tempFolder } from "@plumbline/server-kit/testing";
import { describe, expect, test } from "vitest";
import { program } from "../src/program.js";
import { answering, draft, PROMPT, play, read, rewrite, scorecard } from "./host.js";

const start = (session, more = {}) =>
  session.call("prompt_pipeline", { mode: "optimize-only", input: PROMPT, ...more });

describe.each([
  ["in process", program],
  ["built", "pipeline"],
])("the server, %s,", (_, target) => {
  test("takes a request through a pause, a retry, a rewrite and a fix", async () => {
    const home = tempFolder();
    const session = await connect(target, { env: { PLUMBLINE_HOME: home } });
    const { run_id } = await play(session, await start(session, { mode: "full" }), draft());
    await session.call("pipeline_pause", { run_id, reason: "Who reads it?" });
    const resumed = await session.call("pipeline_resume", { run_id, decision: "The board" });
    const outputs = [scorecard(7), rewrite("Summarize."), rewrite(draft("{{report}} today"))];
    await play(session, resumed, ...outputs, scorecard(9, ['"today" -> "now"']));
    const fixed = await session.call("pipeline_apply_fixes", { run_id, fixes: [{ old: "today", new: "now" }] });
    const view = await play(session, fixed, "1. PASS — clearer");

    expect(view).toMatchObject({ status: "completed", final: { text: draft("{{report}} now"), approved: true } });
    expect(await session.call("pipeline_status", { run_id })).toEqual(view);
    for (const file of [...view.artifacts, "run.json"]) {
      const stored = fs.readFileSync(join(home, "runs", run_id, file), "utf8");
      expect(await read(session, `promptzilla://runs/${run_id}/${file}`)).toBe(stored);
    }
    fs.writeFileSync(join(view.folder, "notes.md"), "Mine");
    for (const file of ["notes.md", "log/000000001.json", "dispatch.json"]) {
      await expect(read(session, `promptzilla://runs/${run_id}/${file}`)).rejects.toThrow(/no resource/);
    }
    expect(JSON.stringify(await session.client.listResources())).not.toContain(run_id);
  });

  test("prunes old, finished runs only", async () => {
    const runs = tempFolder();
    const session = await connect(target, { args: ["--runs-dir", runs] });
    const finished = await play(session, await start(session), scorecard(9));
    const open = await start(session);
    const prune = async (...args) => (await runCli(target, ["prune", "--runs-dir", runs, ...args])).stdout;

    expect(await prune()).toContain("Nothing to remove");
    expect(await prune("--days", "0", "--dry-run")).toContain(finished.run_id);
    expect((await session.call("list_runs")).runs.map(({ run_id }) => run_id)).toEqual([open.run_id, finished.run_id]);
    expect(await prune("--days", "0")).toContain("Removed 1");
    expect(fs.readdirSync(runs)).toEqual([open.run_id]);
    expect((await session.refusal("pipeline_status", { run_id: finished.run_id })).code).toBe("unknown-run");
  });
});

test("of two processes that submit one dispatch, one wins", async () => {
  const options = { env: { PROMPTZILLA_RUNS_DIR: tempFolder() } };
  const sessions = await Promise.all([connect("pipeline", options), connect("pipeline", options)]);
  for (let round = 0; round < 10; round++) {
    const view = await start(sessions[round % 2]);
    const cards = [scorecard(5), scorecard(9)];
    const results = await Promise.all(
      sessions.map((each, at) => each.raw("pipeline_submit", answering(view, cards[at]))),
    );
    const winner = results.findIndex(({ isError }) => !isError);
    expect(results[1 - winner].text).toContain("stale-dispatch");
    expect(await sessions[1 - winner].call("pipeline_status", { run_id: view.run_id })).toEqual(
      results[winner].structuredContent,
    );
    expect(fs.readFileSync(join(view.folder, "02-judge-pass1.md"), "utf8")).toBe(cards[winner]);
  }
});

test("a killed server's run goes on in a new one, with the skills that it started with", async () => {
  const skills = tempFolder({
    "brian-spillner/SKILL.md": "---\nname: brian-spillner\ndescription: Mine\n---\nPinned.",
  });
  const args = ["--runs-dir", tempFolder()];
  const first = await connect("pipeline", { args: [...args, "--skills-dir", skills] });
  const before = await start(first);
  await first.kill("SIGKILL");

  const second = await connect("pipeline", { args });
  const [{ run_id }] = (await second.call("list_runs")).runs;
  expect(await second.call("pipeline_status", { run_id })).toEqual(before);
  expect((await play(second, before, scorecard(7))).dispatch.instructions).toMatch(/Pinned\..*BEGIN BODY/s);
});

test("a run of many megabytes of Unicode survives a restart whole, and says where its text is", async () => {
  const text = (pass) => `${"🌍語e\u0301🧪𝒳\r\n".repeat(24_000)}{{report}} ${pass}`;
  const args = ["--runs-dir", tempFolder()];
  const first = await connect("pipeline", { args });
  const outputs = [5, 6, 7].flatMap((score, pass) => [scorecard(score), rewrite(text(pass + 1))]);
  const last = await play(first, await start(first, { input: text(0) }), ...outputs);
  await first.kill("SIGKILL");

  const second = await connect("pipeline", { args });
  const [dispatchUri] = last.notice.match(/promptzilla:\S+dispatch.json/);
  expect(JSON.parse(await read(second, dispatchUri))).toEqual(last.dispatch);
  const view = await play(second, last, scorecard(9));
  expect(Object.keys(view)[0]).toBe("notice");
  expect(view.final.text === text(3) && fs.readFileSync(join(view.folder, "05-final.md"), "utf8") === text(3)).toBe(
    true,
  );
  const bytes = view.artifacts.reduce((sum, file) => sum + fs.statSync(join(view.folder, file)).size, 0);
  expect(bytes).toBeGreaterThan(2_000_000);
});

async function regress(session) {
  const started = await start(session, { tests: [{ input: "x", assert: [{ type: "is-json" }] }] });
  return play(session, started, "{}", scorecard(7), rewrite(PROMPT), "prose", scorecard(9));
}

test("a regression is waived by the user, and under --strict-approvals by nobody else", async () => {
  const args = ["--runs-dir", tempFolder()];
  const strict = await connect(program, { args: [...args, "--strict-approvals"] });
  const { run_id } = await regress(strict);
  const request = { run_id, decision: "Accept it" };

  const relaying = await connect(program, { args });
  expect((await relaying.refusal("pipeline_resume", request)).code).toBe("approval-needs-user");
  const declining = await connect(program, { args, answer: () => false });
  expect((await declining.refusal("pipeline_resume", request)).code).toBe("approval-declined");
  const agreeing = await connect(program, { args, answer: (question) => question.includes("0 of 1") });
  expect(await agreeing.call("pipeline_resume", request)).toMatchObject({
    status: "completed",
    reason: expect.stringContaining("elicited"),
  });
});

test("the user can waive a regression in a terminal", async () => {
  const args = ["--runs-dir", tempFolder()];
  const session = await connect(program, { args: [...args, "--strict-approvals"] });
  const { run_id } = await regress(session);
  await runCli(program, ["approve", ...args, "--run_id", run_id, "--decision", "Fine"], { tty: true, stdin: "yes\n" });
  expect((await session.call("pipeline_status", { run_id })).reason).toContain("accepted that (terminal)");
});
