import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { nodeFiles } from "@plumbline/core/node";
import { render, toText } from "@plumbline/core/poml";
import { sharedPath } from "@plumbline/server-kit/testing";
import { describe, expect, test } from "vitest";

const cases = sharedPath("poml-cases");
const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined);
const withoutImageData = (value) =>
  JSON.parse(JSON.stringify(value, (key, item) => (key === "base64" ? undefined : item)));
const ofSeverity = (result, wanted) => result.diagnostics.filter(({ severity }) => severity === wanted);

describe.skipIf(!cases)("what Microsoft's renderer gives", () => {
  const folders = (cases ? ["open", "public"] : []).flatMap((set) =>
    readdirSync(join(cases, set), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => `${set}/${name}`),
  );
  test.each(folders)("%s", async (name) => {
    const folder = join(cases, name);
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
  });
});

describe.skipIf(!cases)("what it gets wrong", () => {
  test.each(cases ? readJson(join(cases, "corrections.json")) : [])("$name", async (expected) => {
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
