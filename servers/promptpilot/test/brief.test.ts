import { connect, tempRepo, writeFiles } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";

const testOf = (expected) => `import assert from "node:assert";
import test from "node:test";
import { double } from "./double.js";
test("doubles", () => assert.equal(double(3), ${expected}));
`;

test("brief results carry a fix from its spec to its report, and repeat nothing", async () => {
  const cwd = tempRepo({
    "package.json": JSON.stringify({ type: "module", scripts: { test: "node --test" } }),
    "double.js": "export const double = (n) => n + 2;\n",
  });
  const { call } = await connect("promptpilot", { cwd, args: ["--results", "brief"] });
  const { spec } = await call("create_task_spec", { request: "Fix double", allowedFiles: ["double.js"], title: "" });
  expect(Object.keys(spec)).toEqual(["id", "requirements", "acceptanceCriteria"]);

  writeFiles(cwd, { "double.test.js": testOf(6) });
  const red = await call("review_implementation", { runChecks: true });
  expect(red).toMatchObject({ verdict: "needs-changes", verification: { results: [{ failingTests: ["doubles"] }] } });
  expect(red).not.toHaveProperty("report");

  writeFiles(cwd, { "double.js": "export const double = (n) => n * 2;\n" });
  const green = await call("review_implementation", { runChecks: true, specId: "" });
  expect(green).toMatchObject({ verdict: "ready-for-human-review", report: expect.stringContaining("double.js") });
  expect(green).not.toHaveProperty("criteria");
  expect((await call("update_task_spec", { close: true })).spec).toEqual({ id: spec.id, status: "done" });
});
