import { expect, test } from "vitest";
import { catalog, startRun } from "./host.js";
import { scorecard } from "./outputs.js";

/** The fenced blocks of a bundled skill's worked example. */
const example = (name) => [...catalog.get(name).text.matchAll(/^```text\n(.*?)\n```$/gms)].map(([, text]) => text);

test("the five skills follow the Agent Skills format", () => {
  expect(catalog.skills.map(({ name }) => name)).toEqual([
    "brian-spillner",
    "judge-dredd",
    "metapod",
    "prompt-pipeline",
    "tasker",
  ]);
  expect(catalog.warnings).toEqual([]);
});

test("Tasker's example has the six parts, placeholders and at most three questions", () => {
  const [, brief] = example("tasker");
  expect(brief.match(/^[A-Z ]+(?=:)/gm).join()).toBe(
    "GOAL,SUCCESS CRITERIA,CONTEXT,CONSTRAINTS,DELIVERABLE,STOP WHEN,QUESTIONS",
  );
  expect(brief).toMatch(/\[[A-Z_]+\]/);
  expect(brief.match(/\?/g).length).toBeLessThanOrEqual(3);
});

test("Metapod's example passes its contract", async () => {
  const [input, output] = example("metapod");
  const { dispatch } = await (await startRun({ mode: "full", input })).submit(output);
  expect(dispatch.input).toEqual({ prompt: output, fidelity_source: input });
});

test("the Judge's and Brian's examples pass theirs, and go as the host's example says", async () => {
  const [input, card] = example("judge-dredd");
  const [prompt, recommendations, rewrite] = example("brian-spillner");
  expect([prompt, card.endsWith(recommendations)]).toEqual([input, true]);

  const run = await startRun({ input });
  const seen = [];
  for (const output of [undefined, card, rewrite.replace("{{report}}", ""), rewrite, scorecard(9)]) {
    const { status, dispatch } = output ? await run.submit(output) : run.view;
    seen.push([status, dispatch?.stage ?? ""]);
  }
  const rows = [...catalog.get("prompt-pipeline").text.matchAll(/\| (active|completed) \| ?(\w*) \|$/gm)];
  expect(seen).toEqual(rows.map((row) => row.slice(1)));
  expect(run.view).toMatchObject({
    score_history: [4, 9],
    deferred: [{ recommendation: "Add the company's severity scale." }],
    unresolved_placeholders: ["{{report}}"],
  });
});
