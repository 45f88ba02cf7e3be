import fc from "fast-check";
import { expect, test } from "vitest";
import { agentOn, OUTPUTS } from "./agent.js";

const PHASES = ["PLANNING", "WRITE_OR_REFACTOR", "TEST", "LINT", "ITERATE", "PRESENT"];
const check = (file) => `git grep --untracked -q good -- ${file}`;
const PROJECT = {
  "a.js": "good",
  "b.js": "good",
  "plumbline.config.json": JSON.stringify({ checks: { test: check("a.js"), lint: check("b.js") } }),
};

const edit = fc.record({ file: fc.constantFrom("a.js", "b.js"), isGood: fc.constantFrom(true, true, false) });
const move = fc.oneof({ weight: 3, arbitrary: fc.constant("current") }, fc.constantFrom(...PHASES), {
  weight: 2,
  arbitrary: edit,
});

test("random calls on a real repository reach completed only in order, and with every check passing", async () => {
  let completions = 0;
  const property = fc.asyncProperty(
    fc.subarray(PHASES, { minLength: 2 }),
    fc.array(move, { minLength: 16, maxLength: 16 }),
    async (phases, moves) => {
      const agent = await agentOn(PROJECT);
      let reply = await agent.start(phases);
      await agent.read("a.js", "b.js");
      for (const [index, next] of moves.entries()) {
        if (reply.status !== "active") break;
        if (next.file) agent.write({ [next.file]: `${next.isGood ? "good" : "bad"} ${index}` });
        else {
          const phase = next === "current" ? reply.currentPhase : next;
          reply = await agent.submit(phase, OUTPUTS[phase]).catch(() => reply);
        }
      }
      if (reply.status !== "completed") return;
      completions++;
      expect(reply.completedPhases).toEqual(phases);
      expect(agent.text("a.js") + agent.text("b.js")).not.toContain("bad");
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 6 });
  expect(completions).toBeGreaterThan(1);
});
