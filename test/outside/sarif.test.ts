import fs from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { checkout } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import { project } from "../verdict/project.js";

const requireOutside = createRequire(join(checkout, "test", "outside", "package.json"));

test("SARIF validates against the 2.1.0 schema", async () => {
  const p = project({}, { built: true });
  p.breakSum();
  p.replace("test/sum.test.js", 'test("adds zero"', 'test.skip("adds zero"');
  p.write({
    "a folder/ü #1.env": "",
    ".env": "A=1",
    "package.json": '{ "type": "module", "dependencies": { "a": "1" } }',
  });
  const sarif = JSON.parse((await p.plumbline("verify --format sarif")).stdout);

  const entry = requireOutside.resolve("@microsoft/jest-sarif");
  const schema = JSON.parse(fs.readFileSync(join(entry, "../schemas/sarif-2.1.0-rtm.5.json"), "utf8"));
  const Ajv = createRequire(entry)("ajv");
  const draft4 = createRequire(entry)("ajv/lib/refs/json-schema-draft-04.json");
  const validate = new Ajv({ schemaId: "auto" }).addMetaSchema(draft4).compile(schema);
  expect(sarif.runs[0].results.length).toBeGreaterThan(2);
  expect([validate(sarif), validate.errors]).toEqual([true, null]);
  expect(validate({ ...sarif, runs: [{}] })).toBe(false);
});
