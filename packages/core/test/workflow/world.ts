import { checksAtGate } from "../../src/workflow/rules/checks.js";
import { workflowMachine } from "../../src/workflow/rules/machine.js";
import { waivables } from "../../src/workflow/rules/obstacles.js";
import { outlineOf } from "../../src/workflow/rules/outline.js";

const AT = "2026-01-04T10:00:00.000Z";
const PROJECT = ["lint", "test", "build"].map((kind) => ({ label: kind, kind, command: kind }));

export const OUTPUTS = {
  PLANNING: { goal: "g", steps: ["s"], acceptanceCriteria: ["a"] },
  AUDIT_INVENTORY: { filesAnalyzed: ["code.js"], issues: [], changesList: [] },
  COMPARE_ANALYZE: {
    approaches: ["A", "B"].map((name) => ({ name, complexity: 1, risk: "low" })),
    recommendation: "a",
    justification: "j",
    selectedImplementationOrder: ["s"],
  },
  QUESTION_DETERMINE: { questions: [], plan: ["s"] },
  WRITE_OR_REFACTOR: { summary: "s" },
  TEST: {},
  LINT: {},
  ITERATE: { fixes: [] },
  PRESENT: { summary: "s" },
};

/** The real machine, beside a model of a project: two files, three checks and a test that may be weakened. */
export function simulate(request) {
  const tree = { code: 0, test: 0, failing: new Set(), weakened: false };
  let workflow = workflowMachine.initial;
  const apply = (command) => {
    const events = workflowMachine.decide(workflow, command).map((event) => workflowMachine.event.parse(event));
    workflow = events.reduce(workflowMachine.evolve, workflow);
  };
  const changes = () =>
    ["code", "test"]
      .filter((role) => tree[role] > 0)
      .map((role) => ({ path: `${role}.js`, status: "modified", hash: String(tree[role]), role, exempt: false }));
  const resultOf = ({ label, kind, command }) => ({
    ...{ label, kind, command, source: "project", durationMs: 1, finishedAt: AT, summary: "", output: "" },
    ...{ fingerprint: "f", reused: false, status: tree.failing.has(label) ? "failed" : "passed" },
    failingTests: label === "test" && tree.failing.has(label) ? ["new case"] : [],
  });
  const waived = new Set();
  const findingsOf = (checks) => [
    ...checks
      .filter(({ status }) => status !== "passed")
      .map(({ label }) => ({ id: label, kind: "check-failed", area: "checks", level: "fix", check: label })),
    ...(tree.weakened ? [{ id: "f", kind: "marker-added", area: "tests", level: "block", sinceRed: true }] : []),
  ];
  const facts = () => {
    const checks = checksAtGate(workflow, PROJECT).map(resultOf);
    return {
      changes: changes(),
      named: new Map([["code.js", { path: "code.js", is: "file" }]]),
      kinds: PROJECT.map(({ kind }) => kind),
      checks,
      findings: findingsOf(checks)
        .filter(({ id }) => !waived.has(id))
        .map((finding) => ({ ...finding, message: "Seen.", fix: "Mend it." })),
      ending: { approvedFindings: [] },
      tests: tree.test > 0 ? [{ file: "test.js", changed: ["new case"], unchanged: [] }] : [],
    };
  };

  const rest = {
    id: "wf-1",
    startedAt: AT,
    strict: false,
    checkKinds: PROJECT.map(({ kind }) => kind),
    folder: { path: "out", outside: false },
  };
  apply({
    type: "start",
    plan: { ...outlineOf({ task: "t", ...request }), ...rest, baseline: { id: "b", fingerprint: "f" } },
  });
  return {
    tree,
    workflow: () => workflow,
    read: () => apply({ type: "read", paths: ["code.js", "test.js"], changes: changes() }),
    submit(phase, output) {
      const submission = { phase, output, outputArtifacts: [{ format: "text", content: "Some notes" }] };
      apply({ type: "submit", turn: workflow.completed.length, at: AT, submission, facts: facts(), redBaseline: "r" });
    },
    decide(decision) {
      const open = decision === "waive" ? facts().findings : [];
      const covered = decision === "waive" ? waivables(workflow, facts(), open) : [];
      for (const { id } of open) waived.add(id);
      const decided = { type: "decided", at: AT, decision, note: "n", channel: "relayed", waived: covered };
      apply({ type: "decide", turn: workflow.completed.length, decided });
    },
  };
}
