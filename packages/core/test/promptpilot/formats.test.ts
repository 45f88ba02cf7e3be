import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openWorkspace } from "@plumbline/core/node";
import { openPilot, TaskSpec } from "@plumbline/core/promptpilot";
import { checkout, tempFolder } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import * as z from "zod";

test("logs of version 1 open", async () => {
  const workspace = openWorkspace(tempFolder());
  for (const stream of ["work", "context"]) {
    const entries = readFileSync(new URL(`fixtures/${stream}-v1.jsonl`, import.meta.url), "utf8")
      .trim()
      .split("\n");
    for (const [index, entry] of entries.entries())
      await workspace.local.log.append(`promptpilot/${stream}`, index + 1, entry);
  }
  const pilot = openPilot(workspace, {});
  const { spec } = await pilot.updateSpec({ specId: "Task_2025.subtract", close: true });
  expect(spec).toMatchObject({
    status: "done",
    openQuestions: [],
    changeScope: { allowedFiles: ["src/**", ".env.example", "lib"] },
  });
  expect(spec.acceptanceCriteria[0].test).toBe("subtracts");
  expect((await pilot.getContext()).context.conventions).toEqual(["Named exports"]);
});

test("the documented JSON Schema is the spec's", () => {
  const documented = JSON.parse(readFileSync(join(checkout, "docs", "task-spec.schema.json"), "utf8"));
  expect(documented).toEqual({ title: "TaskSpec 1.0", ...z.toJSONSchema(TaskSpec, { io: "input" }) });
});
