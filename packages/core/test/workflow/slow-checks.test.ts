import { existsSync } from "node:fs";
import { join } from "node:path";
import { tempFolder, tempRepo, writeFiles } from "@plumbline/server-kit/testing";
import { expect, test, vi } from "vitest";
import { openWorkspace } from "../../src/node/index.js";
import { decideWorkflow, startWorkflow, submitPhase, tryPhase } from "../../src/workflow/index.js";

const outputArtifacts = [{ format: "markdown", content: "Nothing to note" }];

/** A project whose lint runs until it is released. */
async function startSlow(selectedPhases) {
  const signals = tempFolder();
  const [began, go] = ["began", "go"].map((name) => JSON.stringify(join(signals, name)));
  const root = tempRepo({
    "wait.js": `fs = require("fs"); fs.writeFileSync(${began}, ""); setInterval(() => fs.existsSync(${go}) && process.exit(), 20);`,
    "plumbline.config.json": JSON.stringify({ checks: { lint: "node wait.js" } }),
  });
  const person = { strict: false, confirm: async () => "relayed" };
  const hasty = { workspace: openWorkspace(root), person, now: () => new Date(), waitMs: 1 };
  const started = await startWorkflow(hasty, { task: "Wait", kind: "custom", selectedPhases });
  expect(started).toMatchObject({ status: "active", warnings: [expect.stringContaining("Still running")] });
  await vi.waitUntil(() => existsSync(join(signals, "began")), { timeout: 60_000 });
  const patient = { ...hasty, waitMs: Number.POSITIVE_INFINITY };
  return { root, hasty, patient, release: () => writeFiles(signals, { go: "" }) };
}

test("while checks run, calls answer at once and record nothing, and a repeat picks the result up", async () => {
  const { hasty, patient, release } = await startSlow(["LINT"]);
  const request = { phase: "LINT", outputArtifacts };
  expect(await submitPhase(hasty, request)).toMatchObject({ outcome: "running", currentPhase: "LINT" });
  expect((await tryPhase(hasty, request)).valid).toBe(false);
  expect((await decideWorkflow(hasty, { decision: "waive", note: "Too slow" })).outcome).toBe("running");
  release();
  expect((await submitPhase(patient, request)).status).toBe("completed");
});

test("a baseline run that the agent's edit voided is not held against a later phase", async () => {
  const { root, hasty, patient, release } = await startSlow(["WRITE_OR_REFACTOR", "LINT"]);
  writeFiles(root, { "new.js": "" });
  await submitPhase(hasty, { phase: "WRITE_OR_REFACTOR", output: { summary: "New" }, outputArtifacts });
  // Progress is reported only once the call is waiting for the run.
  const waiting = { ...patient, caller: { progress: release } };
  expect((await submitPhase(waiting, { phase: "LINT", outputArtifacts })).status).toBe("completed");
});
