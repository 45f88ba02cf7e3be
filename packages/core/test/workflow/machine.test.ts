import fc from "fast-check";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { Refusal } from "../../src/kernel/index.js";
import { isOpen, phaseOf, statusOf, stepOf } from "../../src/workflow/rules/state.js";
import { guidanceOf } from "../../src/workflow/views/guidance.js";
import { OUTPUTS, simulate } from "./world.js";

const PHASES = Object.keys(OUTPUTS);
const CYCLES =
  /WRITE_OR_REFACTOR:red TEST:red WRITE_OR_REFACTOR:green TEST:green( WRITE_OR_REFACTOR:refactor TEST:refactor| WRITE_OR_REFACTOR:red TEST:red WRITE_OR_REFACTOR:green TEST:green)*/;

const limit = fc.integer({ min: 0, max: 4 });
const options = {
  iterationLimits: fc.record({ TEST: limit, LINT: limit, ITERATE: limit }, { requiredKeys: [] }),
  userCheckpoints: fc.record(
    { beforeMajorChanges: fc.boolean(), afterFailedIterations: fc.boolean(), beforeFinalPresentation: fc.boolean() },
    { requiredKeys: [] },
  ),
  outputPreferences: fc.constant({ realTimeUpdates: true, generateDiagrams: true, includeCodeSnippets: true }),
};
const requests = fc.oneof(
  fc.record({ kind: fc.constantFrom("refactor", "feature", "test", "tdd", "custom"), ...options }),
  fc.record({
    kind: fc.constant("custom"),
    selectedPhases: fc.array(fc.constantFrom(...PHASES), { maxLength: 6 }),
    ...options,
  }),
);

const weighted = (weight, type, value = fc.constant("")) => ({ weight, arbitrary: fc.tuple(fc.constant(type), value) });
const calls = fc.array(
  fc.oneof(
    weighted(40, "honest"),
    weighted(30, "current", fc.constantFrom("red", "refactor", "done", "done")),
    weighted(10, "any", fc.constantFrom(...PHASES)),
    weighted(4, "junk"),
    weighted(8, "edit", fc.constantFrom("code", "test")),
    weighted(2, "undo"),
    weighted(12, "toggle", fc.constantFrom("lint", "test", "build")),
    weighted(3, "weaken"),
    weighted(4, "read"),
    weighted(6, "decide", fc.constantFrom("continue", "continue", "continue", "continue", "waive", "waive", "abandon")),
  ),
  { maxLength: 60, size: "max" },
);

/** Does what the guidance asks, whatever mess it finds. */
function honestStep(world) {
  const { tree } = world;
  if (world.workflow().pause) return world.decide("continue");
  const { name } = phaseOf(world.workflow());
  const isRed = stepOf(world.workflow()) === "red";
  world.read();
  tree.failing = new Set(isRed ? ["test"] : []);
  tree.weakened = false;
  tree.test += 100;
  tree.code += 100;
  world.submit(name, { ...OUTPUTS[name], next: "done" });
}

function play(world, [type, value]) {
  const { tree } = world;
  const { name } = phaseOf(world.workflow());
  const moves = {
    honest: () => honestStep(world),
    current: () => world.submit(name, { ...OUTPUTS[name], next: value }),
    any: () => world.submit(value, OUTPUTS[value]),
    junk: () => world.submit(name, { passed: true }),
    edit: () => tree[value]++,
    undo: () => Object.assign(tree, { code: 0, test: 0 }),
    toggle: () => tree.failing.delete(value) || tree.failing.add(value),
    weaken: () => Object.assign(tree, { weakened: !tree.weakened }),
    read: () => world.read(),
    decide: () => world.decide(value),
  };
  try {
    moves[type]();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(error.fix).not.toBe("");
  }
}

function playUntilEnd(request, moves) {
  const world = simulate(request);
  for (const move of moves) if (isOpen(world.workflow())) play(world, move);
  return world;
}

test("no sequence of calls reaches completed with a phase skipped or a check failing", () => {
  const endings = {};
  fc.assert(
    fc.property(requests, calls, (request, moves) => {
      const { tree, workflow } = playUntilEnd(request, moves);
      const { plan, completed, decisions } = workflow();
      const status = statusOf(workflow());
      const ending = `${status}${request.kind === "tdd" ? " tdd" : ""}`;
      endings[ending] = (endings[ending] ?? 0) + 1;
      if (!status.startsWith("completed")) return;

      const path = completed.map(({ phase, step }) => (step ? `${phase}:${step}` : phase)).join(" ");
      expect(path.replace(CYCLES, "WRITE_OR_REFACTOR TEST")).toBe(plan.phases.map(({ name }) => name).join(" "));
      expect(status === "completed").toBe(decisions.every(({ decision }) => decision !== "waive"));
      if (status !== "completed") return;
      expect(tree).toMatchObject({ failing: new Set(), weakened: false });
      for (const { phase, step, checks } of completed) {
        if (phase === "TEST" && step) expect(checks[0].status).toBe(step === "red" ? "failed" : "passed");
      }
    }),
    { seed: 7, numRuns: 800 },
  );
  // The property says nothing unless many sequences do reach an end.
  expect(endings.completed).toBeGreaterThan(150);
  expect(endings["completed tdd"]).toBeGreaterThan(10);
  expect(endings["completed-with-waivers"]).toBeGreaterThan(15);
});

test("from wherever random calls leave it, honest work ends the workflow, guided in under 500 tokens", () => {
  const guidance = new Set<string>();
  fc.assert(
    fc.property(requests, calls, (request, moves) => {
      const world = playUntilEnd(request, moves.slice(0, 15));
      for (let step = 0; step < 20 && isOpen(world.workflow()); step++) {
        guidance.add(guidanceOf(world.workflow()));
        honestStep(world);
      }
      expect(isOpen(world.workflow())).toBe(false);
    }),
    { seed: 7, numRuns: 300 },
  );
  expect(Math.max(...[...guidance].map((text) => countTokens(text)))).toBeLessThan(500);
});
