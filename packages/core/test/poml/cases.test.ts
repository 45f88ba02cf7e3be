import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { nodeFiles } from "@plumbline/core/node";
import { render, toText } from "@plumbline/core/poml";
import { sharedPath } from "@plumbline/server-kit/testing";
import { describe, expect, test } from "vitest";

const fixtures = fileURLToPath(new URL("fixtures", import.meta.url));
const microsoftExamples = sharedPath("poml-cases/public");
const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined);
const withoutImageData = (value) =>
  JSON.parse(JSON.stringify(value, (key, item) => (key === "base64" ? undefined : item)));
const ofSeverity = (result, wanted) => result.diagnostics.filter(({ severity }) => severity === wanted);

const casesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => [name, join(folder, name)]);

async function expectSameResult(name, folder) {
  const result = await render(readFileSync(join(folder, "input.poml"), "utf8"), {
    context: readJson(join(folder, "context.json")),
    files: nodeFiles(folder),
    file: "input.poml",
  });
  const { messages, diagnostics: _, ...meta } = result;
  // That renderer re-encodes JPEG files.
  const comparable = name.endsWith("101_explain_character") ? withoutImageData : (value) => value;
  expect(ofSeverity(result, "error")).toEqual([]);
  expect(comparable(messages)).toEqual(comparable(readJson(join(folder, "expected.json"))));
  expect(meta).toEqual(readJson(join(folder, "expected.meta.json")) ?? {});
}

describe("what Microsoft's renderer gives", () => {
  test.each(casesIn(join(fixtures, "cases")))("%s", expectSameResult);
});

describe.skipIf(!microsoftExamples)("its own examples, from ../shared", () => {
  test.each(microsoftExamples ? casesIn(microsoftExamples) : [])("%s", expectSameResult);
});

describe("what it gets wrong", () => {
  test.each(readJson(join(fixtures, "corrections.json")))("$name", async (expected) => {
    const result = await render(expected.source, { context: expected.context, files: expected.files });
    const errors = ofSeverity(result, "error");
    if (expected.error) {
      const { line = errors[0]?.line, mentions } = expected.error;
      expect(errors).toEqual([expect.objectContaining({ line, message: expect.stringContaining(mentions) })]);
      return;
    }
    expect(errors).toEqual([]);
    const trimmed = result.messages.map((message) => ({ ...message, content: String(message.content).trim() }));
    if (expected.messages) expect(trimmed).toEqual(expected.messages);
    for (const text of expected.contains ?? []) expect(toText(result)).toContain(text);
    const warnings = ofSeverity(result, "warning").map(({ message }) => message);
    if (expected.warning) expect(warnings.join("\n")).toContain(expected.warning);
    else expect(warnings).toEqual([]);
  });
});
