import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { catalog, startRun } from "./host.js";
import { ADVICE, draft, PROMPT, rewrite, scorecard } from "./outputs.js";

const version = (number) => `${PROMPT} Version ${"ABCD"[number]}.`;
/** Scorecards with a rewrite between each two. */
const passes = (...scores) =>
  scores.flatMap((score, pass) => [...(pass ? [rewrite(version(pass))] : []), scorecard(score)]);
const refusal = (code) => ({ name: "Refusal", code });

describe("a run", () => {
  test("in full mode starts with Metapod, and judges its draft against the request", async () => {
    const run = await startRun({ mode: "full", input: "Summarize reports in 100 words", priorities: "Be brief" });
    expect(run.view.dispatch).toMatchObject({
      stage: "metapod",
      instructions: expect.stringContaining(catalog.get("metapod").text),
    });
    expect(run.view.dispatch.input).toEqual({ request: "Summarize reports in 100 words", priorities: "Be brief" });

    expect((await run.submit(`Here you are:\n${draft()}`)).dispatch.input).toEqual({
      prompt: draft(),
      fidelity_source: "Summarize reports in 100 words",
      findings: ["Lost numbers: 100"],
      priorities: "Be brief",
    });
    expect(await run.submit(scorecard(9))).toMatchObject({
      status: "completed",
      final: { text: draft(), approved: true },
      artifacts: ["00-request.md", "01-metapod.md", "02-judge-pass1.md", "05-final.md"],
    });
  });

  test("gives each worker only what it needs, and approves the text that was scored", async () => {
    const run = await startRun();
    expect(run.view.dispatch.input).toEqual({ prompt: PROMPT });
    expect((await run.submit(scorecard(6))).dispatch.input).toEqual({
      prompt: PROMPT,
      scorecard: scorecard(6),
      keep_sections: ["Goal"],
      target_tokens: 14,
    });

    const body = ` ${PROMPT}\r\n`;
    const { dispatch } = await run.submit(rewrite(body, ["APPLIED — top", "DEFERRED — no data", "APPLIED — end"]));
    const deferred = { recommendation: ADVICE[1], reason: "no data" };
    expect(dispatch.input).toMatchObject({ prompt: body, earlier_scorecards: [scorecard(6)], deferred: [deferred] });
    expect(JSON.stringify(dispatch)).not.toMatch(/APPLIED|checklist|BODY/);

    expect(await run.submit(scorecard(9.5))).toMatchObject({
      status: "completed",
      final: { text: body, approved: true, file: "05-final.md" },
      score_history: [6, 9.5],
      deferred: [{ pass: 1, ...deferred }],
      unresolved_placeholders: ["{{report}}"],
    });
    expect(run.view.dispatch).toBeUndefined();
  });

  test("is capped after four passes, with its best candidate unapproved", async () => {
    const view = await (await startRun()).play(...passes(5, 8, 7, 6));
    expect(view).toMatchObject({ status: "capped", final: { text: version(1), approved: false } });
    expect(view.artifacts).toEqual([
      ...["00-original.md", "02-judge-pass1.md", "03-brian-rewrite.md", "04-judge-pass2.md", "03b-brian-rewrite.md"],
      ...["04b-judge-pass3.md", "03c-brian-rewrite.md", "04c-judge-pass4.md", "05-provisional.md"],
    ]);
  });

  test("pauses when pass 3 is no better than pass 1, and can still be approved at pass 4", async () => {
    const run = await startRun();
    expect(await run.play(...passes(7, 8, 7))).toMatchObject({
      status: "paused",
      reason: expect.stringContaining("no higher"),
    });
    const { dispatch } = await run.resume("Cut the length");
    expect(dispatch).toMatchObject({ stage: "brian", input: { decisions: [{ answer: "Cut the length" }] } });
    expect(dispatch.input.scorecard).toBe(scorecard(7));
    expect((await run.play(rewrite(version(3)), scorecard(9))).final).toMatchObject({
      text: version(3),
      approved: true,
    });
  });
});

describe("a broken output", () => {
  test("is kept, and retried once under a new dispatch", async () => {
    const run = await startRun();
    const first = run.view.dispatch.id;
    const { rejected, dispatch, status } = await run.submit("Looks great!");
    expect([status, dispatch.stage, dispatch.id === first]).toEqual(["active", "judge", false]);
    expect(rejected).toContain('The "Section Ratings" heading is missing.');
    expect(dispatch.input.rejected).toEqual(rejected);

    expect((await run.submit(scorecard(7))).rejected).toBeUndefined();
    expect(await run.pipeline.readFile(run.id, "02-judge-pass1.md")).toBe("Looks great!");
    expect(await run.pipeline.readFile(run.id, "02-judge-pass1-retry.md")).toBe(scorecard(7));
    expect((await run.submit("no markers")).status).toBe("active");
  });

  test("blocks the run the second time; the user can reopen it with a new retry, or stop it", async () => {
    const run = await startRun();
    const blocked = await run.play(scorecard(7), "bad", "");
    expect(blocked).toMatchObject({ status: "blocked", final: { text: PROMPT, approved: false } });
    expect(blocked.rejected).not.toHaveLength(0);

    const { final, rejected, dispatch } = await run.resume("Try again");
    expect([final, rejected, dispatch.input.rejected]).toEqual([undefined, undefined, blocked.rejected]);
    expect((await run.submit("bad")).status).toBe("active");
    expect((await run.submit("bad")).artifacts.slice(-2)).toEqual([
      "03-brian-rewrite-retry2.md",
      "03-brian-rewrite-retry3.md",
    ]);
    expect(await run.resume("Enough", "stop")).toMatchObject({
      status: "capped",
      final: { file: "05-provisional.md" },
    });
    await expect(run.resume("More")).rejects.toMatchObject(refusal("wrong-status"));
  });

  test("leaves nothing to export when no text was ever scored", async () => {
    const view = await (await startRun()).play("bad", "bad");
    expect([view.status, view.final]).toEqual(["blocked", undefined]);
  });
});

test("a stale dispatch, a reused execution and a shared context are refused, and cost no retry", async () => {
  const run = await startRun();
  const stale = run.view.dispatch.id;
  const before = await run.submit(scorecard(7), { execution_id: "one" });
  await expect(run.submit("bad", { dispatch_id: stale })).rejects.toMatchObject(refusal("stale-dispatch"));
  await expect(run.submit("bad", { execution_id: "one" })).rejects.toMatchObject(refusal("execution-reused"));
  await expect(run.submit("bad", { fresh_context: false })).rejects.toMatchObject(refusal("context-not-fresh"));
  expect(await run.status()).toEqual(before);
  expect((await run.submit("bad")).status).toBe("active");
});

test("a pause keeps the stage and the retry that was spent", async () => {
  const run = await startRun();
  const { dispatch } = await run.submit("bad");
  await expect(run.resume("Go")).rejects.toMatchObject(refusal("wrong-status"));
  expect(await run.pause("Who reads it?")).toMatchObject({ status: "paused", reason: "Who reads it?" });
  await expect(run.pause("Again")).rejects.toMatchObject(refusal("wrong-status"));
  await expect(run.submit(scorecard(9), { dispatch_id: dispatch.id })).rejects.toMatchObject(refusal("stale-dispatch"));

  expect((await run.resume("The board")).dispatch).toMatchObject({
    stage: "judge",
    input: { decisions: [{ question: "Who reads it?", answer: "The board" }] },
  });
  expect((await run.submit("bad")).status).toBe("blocked");
});

test("whatever the host does, only a STOP approves, and a replay gives the same run", async () => {
  const steps = fc.array(fc.constantFrom(5, 8, 9, "work", "work", "work", "bad", "pause", "continue", "stop"), {
    minLength: 12,
    maxLength: 30,
  });
  const property = fc.asyncProperty(steps, async (chosen) => {
    const run = await startRun();
    let approvedText;
    for (const [index, step] of chosen.entries()) {
      const { dispatch } = run.view;
      if (step === 9 && dispatch?.stage === "judge") approvedText = dispatch.input.prompt;
      const work = dispatch?.stage === "brian" ? rewrite(`${PROMPT} ${index}`) : scorecard(Number(step) || 6);
      const acts = {
        pause: () => run.pause("?"),
        continue: () => run.resume("!"),
        stop: () => run.resume("!", "stop"),
      };
      await (acts[step]?.() ?? run.submit(step === "bad" ? "bad" : work)).catch((error) =>
        expect(error.name).toBe("Refusal"),
      );
      expect(run.view.final?.approved ? run.view.final.text : undefined).toBe(approvedText);
      expect(run.view.dispatch !== undefined).toBe(run.view.status === "active");
    }
    expect(run.view.history.filter(({ score }) => score).length).toBeLessThanOrEqual(4);
    const replayed = await startRun({}, { log: { ...run.log } });
    expect(await replayed.pipeline.status(run.id)).toEqual(run.view);
  });
  await fc.assert(property, { seed: 5, numRuns: 60 });
});
