import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { tempFolder } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import { openStateArea, openWorkspace } from "../../src/node/index.js";
import { reportFiles } from "../../src/workflow/artifacts.js";
import { findWorkflow } from "../../src/workflow/catalog.js";
import { pruneWorkflows, workflowStatus } from "../../src/workflow/index.js";

function storedByVersion1() {
  const folder = tempFolder();
  cpSync(fileURLToPath(new URL("fixtures/v1", import.meta.url)), folder, { recursive: true });
  return { ...openWorkspace(tempFolder()), local: openStateArea(folder) };
}

test("a workflow stored in version 1, with every kind of event, still opens", async () => {
  const workspace = storedByVersion1();
  expect(await workflowStatus(workspace)).toMatchObject({
    workflowId: "wf-1",
    task: "Count items",
    status: "completed-with-waivers",
    completedPhases: ["PLANNING", "WRITE_OR_REFACTOR", "TEST", "WRITE_OR_REFACTOR", "TEST", "REVIEW", "PRESENT"],
    warnings: ["Changed before WRITE_OR_REFACTOR: test.js", "Read late, after it was changed: test.js"],
  });
  const [report] = reportFiles(await findWorkflow(workspace, "wf-1"));
  expect(report.name).toBe("08-report-2026-01-04.md");
  expect(report.content).toContain("test: did not pass, and was waived");
});

test("a damaged workflow is named when asked for, and is never pruned", async () => {
  const workspace = storedByVersion1();
  const [{ name }] = await workspace.local.files.list("workflow/wf-1");
  writeFileSync(join(workspace.local.files.root, "workflow/wf-1", name), "{");
  await expect(workflowStatus(workspace)).rejects.toMatchObject({ code: "damaged-entry" });
  expect(await pruneWorkflows(workspace, { before: Number.POSITIVE_INFINITY, dryRun: false })).toEqual([]);
});
