import { readFileSync } from "node:fs";
import { readPrp, readWorkflow } from "@plumbline/core/templates";
import { sharedPath } from "@plumbline/server-kit/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const fence = (code, language = "sh") => `\`\`\`${language}\n${code}\n\`\`\``;
const autoRun = (text) => readWorkflow(text).steps.flatMap((step, index) => (step.autoRun ? [index + 1] : []));
const titles = (text) => readWorkflow(text).steps.map((step) => step.text.split("\n")[0]);
const commands = (body) => readWorkflow(`1. Do\n${body}`).steps[0].commands;

it("keeps a list of completion criteria out of the reference text, unless it holds more", () => {
  const workflow = "1. A\n\n## Completion criteria\n\n- It runs\n\n## Rollback\nUndo it.";
  expect(readWorkflow(workflow)).toMatchObject({ completionCriteria: ["It runs"], after: "## Rollback\nUndo it." });
  expect(readWorkflow(`1. A\n## Done when\n- It runs\n${fence("make check")}`).after).toContain("make check");
});

describe("steps", () => {
  it.each([
    ["a list that repeats its number", "1. A\n1. B"],
    ["a list with sub-steps", "1) A\n   1. a\n   2. b\n2) B"],
    ["lists under several headings", "## Prepare\n1. A\n## Ship\n1. B\n## Rollback\n1. Undo"],
    ["a list after prerequisites", "## Prerequisites\n1. X\n2. Y\n## Steps\n1. A\n2. B"],
    ["a list before a labelled aside", "1. A\n2. B\n\nIf it fails:\n1. Panic"],
    ["a list interrupted by a note", "1. A\n\nNote:\nmind this\n\n2. B"],
    ["step headings inside phases", "## Phase 1\n### Step 1: A\n## Phase 2\n### Step 2 — B"],
    ["bold labels", "**Step 1: A**\n1. x\n\n**Step 2: B**"],
    ["plain headings with code", `# T\n## A\n- why\n${fence("ls")}\n## B\n${fence("ls")}\n## Notes\nnone`],
    ["checkboxes", "- [ ] A\n- [ ] B"],
    ["a workflow that is all rollback", "# Undo\n## Rollback\n1. A\n2. B"],
  ])("finds them in %s", (_, text) => expect(titles(text)).toEqual(["A", "B"]));

  it("warns when there are none", () => {
    expect(readWorkflow("Just prose.")).toMatchObject({
      steps: [],
      summary: "Just prose.",
      warnings: [expect.stringContaining("No steps")],
    });
  });

  it("gives the title, summary, artifacts and completion criteria", () => {
    const text =
      "---\ndescription: >\n  Ship: now\n---\n# Release\n1. Generate `dist/a.zip` from `src/`\n   **Expected:** no errors\n## Done when\n- [ ] Tagged";
    expect(readWorkflow(text)).toMatchObject({
      title: "Release",
      summary: "Ship: now",
      artifacts: ["dist/a.zip"],
      completionCriteria: ["Step 1: no errors", "Tagged"],
    });
  });
});

describe("commands", () => {
  it.each([
    [fence("# why\nnpm ci # first\ncurl x \\\n  -d '#1'"), ["npm ci", "curl x -d '#1'"]],
    [fence("$ npm test\n3 passed", "console"), ["npm test"]],
    [fence("cat > a <<'EOF'\n# it's kept\nEOF\nls"), ["cat > a <<'EOF'\n# it's kept\nEOF", "ls"]],
    [
      fence('for f in *; do\n  echo "$f"\ndone\ngit commit -m "a\nb"'),
      ['for f in *; do\n  echo "$f"\ndone', 'git commit -m "a\nb"'],
    ],
    [fence("echo it's\nls"), ["echo it's", "ls"]],
    [fence("deployctl push --prod", ""), ["deployctl push --prod"]],
    [fence("feat: add a thing", ""), []],
    [fence("print(1)", "python"), []],
    [`${fence("release minor")}\nExample:\n${fence("release patch")}`, ["release minor"]],
    ["   Run `deployctl`, edit `a.ts`, and never run `git push --force`. Run `/other`.", ["deployctl"]],
  ])("reads %j", (body, expected) => expect(commands(body)).toEqual(expected));
});

describe("turbo markers", () => {
  it.each([
    ["above a step", "1. A\n// turbo\n2. B\n3. C", [2]],
    ["above the first step", "// turbo\n\n1. A\n2. B", [1]],
    ["set off on both sides", "1. A\n\n// turbo\n\n2. B", [2]],
    ["on the step's own line", "1. A // turbo\n2. B", [1]],
    ["below a heading", `## Step 1\n// turbo\nRun:\n${fence("ls")}\n## Step 2\n${fence("rm x")}`, [1]],
    ["for all", "1. A\n2. B\n\n// turbo-all", [1, 2]],
    ["only mentioned", "1. Never add `// turbo-all`\n2. B", []],
  ])("reads one %s", (_, text, expected) => {
    expect(autoRun(text)).toEqual(expected);
    expect(readWorkflow(text).warnings).toEqual([]);
  });

  it.each([
    ["trails a step", "1. A\n// turbo\n\n2. B"],
    ["is indented between steps", "1. A\n   // turbo\n2. B"],
    ["ends the file", "1. A\n// turbo"],
    ["is in a code block", `1. A\n${fence("// turbo-all\nls")}`],
    ["covers one of two blocks", `1. A\n// turbo\n${fence("ls")}\n${fence("rm x")}`],
  ])("warns of one that %s, and leaves the steps manual", (_, text) => {
    expect(autoRun(text)).toEqual([]);
    expect(readWorkflow(text).warnings).toHaveLength(1);
  });
});

it("reads any mix of lines alike with CRLF, and runs nothing unasked without a marker", () => {
  const line = fc.constantFrom(
    "",
    "1. a",
    "  2. `git b`",
    "- c",
    "```",
    "```sh",
    "ls '",
    "## Step 1",
    "# T",
    "---",
    "===",
    "<!--",
    "-->",
    "Task 1: x",
    "## Tasks",
    "Notes:",
  );
  const holds = fc.property(fc.array(line, { maxLength: 25 }), (lines) => {
    expect(readWorkflow(lines.join("\r\n"))).toEqual(readWorkflow(lines.join("\n")));
    expect(readPrp(lines.join("\r\n"))).toEqual(readPrp(lines.join("\n")));
    expect(autoRun(lines.join("\n"))).toEqual([]);
  });
  fc.assert(holds, { seed: 4, numRuns: 400 });
});

const real = sharedPath("real-files/workflows");
it.skipIf(!real).each([
  ["helxaid-build", 3, [1, 2, 3], 0],
  ["zapret-release", 9, [], 0],
  ["talkio-release-zh", 8, [2], 0],
  ["elixir-run-checks", 8, [], 2],
  ["oxide-address-pr-comments", 6, [], 0],
  ["anygpt-security-check", 5, [1, 2, 3, 4, 5], 0],
  ["broadlink-release", 13, [1, 2], 0],
  ["graph-viewer-commit", 5, [1, 2, 4], 0],
  ["telegram-test-and-fix", 4, [], 0],
  ["memorix-pr-review", 6, [], 0],
])("reads the real workflow %s, also with CRLF", (name, count, unasked, ambiguous) => {
  const text = readFileSync(`${real}/${name}.md`, "utf8");
  const workflow = readWorkflow(text);
  expect(workflow.steps).toHaveLength(count);
  expect(workflow.summary).toBeTruthy();
  expect(autoRun(text)).toEqual(unasked);
  expect(workflow.warnings.filter((warning) => warning.includes("ambiguous"))).toHaveLength(ambiguous);
  expect(readWorkflow(text.replaceAll("\n", "\r\n"))).toEqual(workflow);
});
