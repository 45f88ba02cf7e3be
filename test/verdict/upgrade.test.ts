// Work that an earlier release left half done is carried to its end. Release 267c29e wrote the spec and the workflow.
import fs from "node:fs";
import { commitAll, git, tempFolder, writeFiles } from "@plumbline/server-kit/testing";
import { expect, test, vi } from "vitest";
import { obstacles, project, READY, SUM_TEST } from "./project.js";

function resumed(name) {
  const { committed, left } = JSON.parse(fs.readFileSync(new URL(`fixtures/${name}-v1.json`, import.meta.url), "utf8"));
  const root = tempFolder(committed);
  git(root, "init", "-q", "-b", "main");
  // The stored baselines name this very commit.
  for (const variable of ["GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"]) vi.stubEnv(variable, "2026-01-01T00:00:00Z");
  commitAll(root, "Start");
  vi.unstubAllEnvs();
  writeFiles(root, left);
  return project({}, { root, built: true });
}

test("a spec keeps its baseline, its wider scope and its approval", async () => {
  const p = resumed("mid-spec");
  const review = await p.review();
  expect(review.changedFiles).toEqual(["src/stray.js", "src/sum.js", SUM_TEST]);
  expect(review.approved).toMatchObject([{ kind: "marker-added", channel: "relayed" }]);
  expect(obstacles(review.findings)).not.toContain("out-of-scope");

  p.replace(SUM_TEST, "test.skip(", "test(");
  expect((await p.review()).verdict).toBe(READY);
  expect((await p.call("promptpilot", "update_task_spec", { close: true })).spec.status).toBe("done");
  expect((await p.status()).work).toEqual([]);
});

test("a workflow keeps its phase and its waiver", async () => {
  const p = resumed("mid-workflow");
  expect(await p.call("workflow", "workflow_status")).toMatchObject({ task: "Add twice", currentPhase: "TEST" });
  expect((await p.call("workflow", "phase_output", p.phase("TEST"))).outcome).toBe("passed");
  expect((await p.present()).structuredContent).toMatchObject({ status: "completed-with-waivers", verdict: READY });
  expect(await p.gate()).toBe(0);
});

test("a task keeps its baseline, after a workflow that has ended", async () => {
  const p = resumed("mid-task");
  expect((await p.status()).work).toMatchObject([{ kind: "task" }]);
  p.skip();
  p.commit();
  const { findings, changedFiles } = await p.verify();
  expect([obstacles(findings), changedFiles]).toEqual([["marker-added"], [SUM_TEST]]);
});
