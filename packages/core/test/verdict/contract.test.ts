// The generated pages of the verdict. `npm run docs` writes them again.
import { join } from "node:path";
import { checkout } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import * as z from "zod";
import { configSchema } from "../../src/project/config-schema.js";
import { FINDING_KINDS, RULES } from "../../src/verdict/rules/table.js";

const AREAS = {
  checks: "Checks",
  tests: "Tests that were weakened",
  proof: "Proof",
  source: "Shortcuts in the source",
  scope: "Scope",
  feedback: "A person's feedback",
};

function findingsPage() {
  const sections = Object.entries(AREAS).flatMap(([area, title]) => {
    const rows = FINDING_KINDS.filter((kind) => RULES[kind].area === area).map(
      (kind) => `| \`${kind}\` | \`${RULES[kind].level}\` | ${RULES[kind].summary.replaceAll("|", "\\|")} |`,
    );
    const table = ["| Kind | Level | Reported when |", "| --- | --- | --- |", ...rows].join("\n");
    return rows.length > 0 ? [`## ${title} (\`${area}\`)`, table] : [];
  });
  const introduction = [
    "Every kind of finding, by area, with its default level. This page is generated from the table of rules.",
    "[The verdict](../verdict.md#findings) explains the levels, and a [team's policy](../verdict.md#team-policy) can change them.",
  ].join("\n");
  return `${["# Findings", introduction, ...sections].join("\n\n")}\n`;
}

function configJsonSchema() {
  const schema = z.toJSONSchema(configSchema(), { io: "input", target: "draft-7" });
  const { checks, policy } = schema.properties;
  // The short forms are spelt out before zod sees them, and the kinds of finding are checked after it.
  const [asObject] = checks.additionalProperties.anyOf;
  checks.additionalProperties = { anyOf: [{ type: "string", minLength: 1 }, { const: false }, asObject] };
  policy.properties.levels.propertyNames = { enum: FINDING_KINDS };
  return { title: "plumbline.config.json", ...schema };
}

test("the reference lists every kind of finding", async () => {
  for (const kind of FINDING_KINDS) expect(findingsPage()).toContain(`| \`${kind}\` |`);
  await expect(findingsPage()).toMatchFileSnapshot(join(checkout, "docs/reference/findings.md"));
});

test("the published JSON Schema is the config's", async () => {
  const text = `${JSON.stringify(configJsonSchema(), null, 2)}\n`;
  await expect(text).toMatchFileSnapshot(join(checkout, "docs/plumbline.config.schema.json"));
});

test("that schema takes a check in each of its forms, and no unknown key", () => {
  const { policy: _, ...properties } = configJsonSchema().properties;
  const reader = z.fromJSONSchema({ ...configJsonSchema(), properties });
  expect(reader.safeParse({ checks: { a: "make", b: false, c: { command: "make", cwd: "web" } } }).success).toBe(true);
  expect(reader.safeParse({ checks: { a: true } }).success).toBe(false);
  expect(reader.safeParse({ check: {} }).success).toBe(false);
});
