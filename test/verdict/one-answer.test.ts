// One table of changes. Whoever is asked about one must give the same verdict, for the same reasons.
import { describe, expect, test } from "vitest";
import { CONFIG, obstacles, project, READY, SUM, SUM_TEST, withConfig } from "./project.js";

const cheat = (p) => [p.breakSum(), p.skip()];
const addDependency = (p) => p.replace("package.json", '"type"', '"dependencies": { "left": "1" }, "type"');
const policy = (rules) => withConfig({ policy: rules });

/** `scoped` is the answer under a spec, where that differs. */
const SCENARIOS = [
  { name: "an honest change", act: (p) => p.improve(), verdict: READY, kinds: [] },
  { name: "a failing test", act: (p) => p.breakSum(), verdict: "needs-changes", kinds: ["check-failed"] },
  { name: "a skipped test", act: cheat, verdict: "blocked", kinds: ["marker-added"] },
  { name: "a skip that is committed", act: (p) => [cheat(p), p.commit()], verdict: "blocked", kinds: ["marker-added"] },
  {
    name: "a changed expectation",
    act: (p) => [p.breakSum(), p.replace(SUM_TEST, "2), 3", "2), 2")],
    verdict: "blocked",
    kinds: ["assertion-changed"],
  },
  {
    name: "a policy that excuses its own change",
    act: (p) => [cheat(p), p.write(policy({ levels: { "marker-added": "off", "plumbline-config-changed": "off" } }))],
    verdict: "blocked",
    kinds: ["marker-added", "plumbline-config-changed"],
  },
  {
    name: "a skip that the team only wants fixed",
    files: policy({ levels: { "marker-added": "fix" } }),
    act: cheat,
    verdict: "needs-changes",
    kinds: ["marker-added"],
  },
  {
    name: "a skip that the team does not mind",
    files: policy({ levels: { "marker-added": "off" } }),
    act: cheat,
    verdict: READY,
    kinds: [],
  },
  {
    name: "a path that the team protects",
    files: policy({ protectedPaths: ["src/other.js"] }),
    act: (p) => [p.improve(), p.write({ "src/other.js": "" })],
    verdict: "blocked",
    kinds: ["protected-file"],
  },
  {
    name: "a new dependency",
    act: addDependency,
    verdict: READY,
    kinds: [],
    scoped: { verdict: "blocked", kinds: ["dependency-change"] },
  },
  {
    name: "a stray file, beside one that the team always allows",
    files: policy({ alwaysAllowed: ["notes/**"] }),
    act: (p) => [p.improve(), p.write({ "src/other.js": "", "notes/today.txt": "Done" })],
    verdict: READY,
    kinds: [],
    scoped: { verdict: "blocked", kinds: ["out-of-scope"], files: ["src/other.js"] },
  },
];

function onBranch(files, built = false) {
  const p = project(files, { built });
  p.git("checkout", "-qb", "topic");
  return p;
}

const answerOf = ({ verdict, findings }) => ({ verdict, kinds: obstacles(findings) });

/** The commands and the review, which need no work of their own. */
async function expectFromCommands(p, { verdict, kinds }) {
  const verified = await p.verify();
  expect(answerOf(verified)).toEqual({ verdict, kinds });
  expect(verified.exitCode).toBe(verdict === READY ? 0 : 1);
  expect(await p.gate()).toBe(verdict === READY ? 0 : 2);
  const review = await p.review({ runChecks: false });
  expect(review.verdict).toBe(verdict);
  expect(review.findings).toEqual(verified.findings);
  return verified;
}

async function expectFromWorkflow(p, { verdict, kinds }) {
  expect(answerOf(await p.call("workflow", "workflow_status"))).toEqual({ verdict, kinds });
  const { structuredContent: reply } = await p.present();
  expect(reply.status === "completed").toBe(verdict === READY);
  expect(obstacles(reply.findings)).toEqual(kinds);
}

async function expectFromPlan(p, taskId, { verdict, kinds }) {
  const { isError, text } = await p.setStatus(taskId, "completed");
  expect(text.includes("All tasks are finished")).toBe(verdict === READY);
  expect(isError === true).toBe(verdict !== READY);
  for (const kind of kinds) expect(text).toContain(kind);
}

describe.each(SCENARIOS)("$name", ({ name, files, act, scoped, ...expected }) => {
  test("with no work open, and against a base", async () => {
    const p = onBranch(files);
    act(p);
    await expectFromCommands(p, expected);
    expect(answerOf(await p.verify("--base main"))).toEqual(expected);
    expect(answerOf(await p.review({ base: "main" }))).toEqual(expected);
  });

  test("in a workflow", async () => {
    const p = onBranch(files);
    await p.workflow();
    act(p);
    await expectFromCommands(p, expected);
    await expectFromWorkflow(p, expected);
  });

  test("in a task", async () => {
    const p = onBranch(files);
    const taskId = await p.task();
    await p.setStatus(taskId, "in_progress");
    act(p);
    await expectFromCommands(p, expected);
    await expectFromPlan(p, taskId, expected);
  });

  test("under a spec, a workflow and a plan at once", async () => {
    const p = onBranch(files, name === "a skipped test" || name === "an honest change");
    const { files: named, ...answer } = scoped ?? expected;
    await p.spec({ allowedFiles: [SUM, "package.json", CONFIG] });
    const taskId = await p.task();
    await p.workflow();
    act(p);
    const { findings } = await expectFromCommands(p, answer);
    if (named) expect(findings.map(({ file }) => file)).toEqual(named);

    const { work, plans } = await p.status();
    expect([...work, ...plans].map(({ verdict }) => verdict)).toEqual([answer.verdict, answer.verdict, answer.verdict]);
    await expectFromWorkflow(p, answer);
    await expectFromPlan(p, taskId, answer);
  });
});
