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
    ["a list with rules between its steps", "1. A\n\nRules:\n1. x\n2. y\n3. z\n\n2. B"],
    ["a list with two rules between its steps", "1. A\n\n**Rules:**\n\n1. x\n\n2. y\n\n2. B"],
    ["a list with one rule between its steps", "1. A\n\nRules:\n1. x\n\n2. B"],
    ["a list with any list between its steps", "1. A\n\n### Naming\n1. x\n2. y\n\n2. B"],
    ["a list with an unlabelled list between its steps", "1. A\n\nMind these:\n1. x\n2. y\n2. B"],
    ["a process and its follow-up", "## Creation process\n1. A\n## Follow-up steps\n1. B"],
    ["steps and their follow-up", "## Steps\n1. A\n## Post-release process\n1. B"],
    ["task headings with boxes", "### `[x]` Task 1: A\n- x\n- y\n### `[ ]` Task 2: B\n- z"],
    ["headings with boxes", "## [x] A\n- x\n## [ ] B\n1. y"],
    ["a command after its context", "## Context\n- Status: !`git status`\n## Your task\n- A\n- B"],
    ["checkboxes", "- [ ] A\n- [ ] B"],
    ["a workflow that is all rollback", "# Undo\n## Rollback\n1. A\n2. B"],
  ])("finds them in %s", (_, text) => expect(titles(text)).toEqual(["A", "B"]));

  it("resumes the steps after rules whose numbers run into theirs", () => {
    expect(titles("1. A\n2. B\n\nKeep in mind:\n1. x\n2. y\n\n3. C")).toEqual(["A", "B", "C"]);
  });

  it("keeps what is done", () => {
    const text = "## Tasks\n### `[x]` Task 1: A\n- x\n### Task 2: [x] B\n### Task 3: C";
    for (const list of [text, "## Tasks\n- [x] A\n- [X] B\n- [ ] C"]) {
      expect(readWorkflow(list).steps.map(({ done }) => done)).toEqual([true, true, undefined]);
      expect(readPrp(list).steps.map(({ title, done }) => [title, done])).toEqual([
        ["A", true],
        ["B", true],
        ["C", undefined],
      ]);
    }
  });

  it.each([
    ["separate lists", "## Restore\n1. A\n## Wipe\n1. B"],
    ["headings with no numbers", `## A\n${fence("restore")}\n## B\n${fence("wipe")}`],
  ])("does not claim an order for %s", (cause, text) => {
    expect(readWorkflow(text)).toMatchObject({ unordered: true, warnings: [expect.stringContaining(cause)] });
  });

  it("names a numbered list that it does not take for steps", () => {
    expect(readWorkflow("## Steps\n1. A\n## Cleanup\n1. B").warnings).toEqual([expect.stringContaining('"Cleanup"')]);
  });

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

describe("lists after the steps", () => {
  const all = (text) => readWorkflow(text).steps.flatMap((step) => step.commands);

  it.each([
    "\nForbidden:\n- `git reset --hard`",
    "\nVerboten:\n- `git reset --hard`",
    "\n**Interdit**\n\n- `git reset --hard`",
    "   - Never run:\n     - `git reset --hard`",
    "   Forbidden: `git reset --hard`",
    `\nDo not run:\n${fence("git reset --hard")}`,
    "## Forbidden commands\n1. `git reset --hard`",
  ])("takes no command from %j, and keeps the text", (tail) => {
    const text = `1. \`git status\`\n2. \`gh pr create\`\n${tail}`;
    expect(all(text)).toEqual(["git status", "gh pr create"]);
    expect(JSON.stringify(readWorkflow(text))).toContain("git reset --hard");
  });

  it("takes commands again after a prohibition inside a step", () => {
    expect(all("## Step 1\nNever:\n- `git push -f`\n\nRun `git push`")).toEqual(["git push"]);
  });

  it("keeps a description as text, and says so", () => {
    const description = "The script itself will:\n1. `git push`\n2. `docker compose down`";
    expect(readWorkflow(`1. Run \`./ship.sh\`\n\n${description}`)).toMatchObject({
      steps: [{ commands: ["./ship.sh"] }],
      after: description,
      warnings: [expect.stringContaining('"The script itself will"')],
    });
  });

  it.each([
    "\nThe script will:\n- `git push`\n",
    "\nEl script hace:\n\n1. `git push`\n2. `git gc`\n",
    "   This runs:\n   - `git push`",
    `   It does the following:\n${fence("git push")}`,
  ])("takes no command from the description %j between steps, and says so", (description) => {
    expect(readWorkflow(`1. Run \`./ship.sh\`\n${description}\n2. \`git status\``)).toMatchObject({
      steps: [{ commands: ["./ship.sh"], markdown: expect.stringContaining("git push") }, { commands: ["git status"] }],
      warnings: [expect.stringContaining("Step 1 keeps")],
    });
  });

  it.each(["\nThen run:\n- `git push`\n", "   On the server:\n   - `git push`"])(
    "takes the command of %j between steps",
    (more) => expect(all(`1. Run \`./ship.sh\`\n${more}\n2. Done`)).toEqual(["./ship.sh", "git push"]),
  );

  it("keeps lists under like labels as steps, in no order", () => {
    expect(readWorkflow("Backend:\n1. A\n\nFrontend:\n1. B")).toMatchObject({ steps: [{}, {}], unordered: true });
    expect(readWorkflow("Phase 1:\n1. A\n\nPhase 2:\n1. B")).toMatchObject({ steps: [{}, {}], warnings: [] });
  });
});

it("reads front matter with CR line endings", () => {
  const text = "---\ntitle: T\ndescription: Ship\n---\n1. A";
  expect(readWorkflow(text.replaceAll("\n", "\r"))).toEqual(readWorkflow(text));
});

describe("alternatives", () => {
  const [restore, wipe] = [fence("db restore"), fence("db wipe")];

  it.each([
    ["headings", `# Reset\n## Option 1: Restore\n${restore}\n## Option 2: Wipe\n${wipe}`, 1],
    ["headings with lists", `## Method A\n1. Do\n${restore}\n## Method B\n1. Do\n${wipe}\n## Then\n1. Check`, 2],
    ["headings inside a step", `## Step 1\n### Option A\n${restore}\n### Option B\n${wipe}\n## Step 2\nCheck`, 2],
    ["labels inside a step", `1. Reset\n\n**Option A:**\n${restore}\n**Option B:**\n${wipe}\n2. Check`, 2],
    ["list items", "1. Option 1: run `db restore`\n2. Option 2: run `db wipe`", 1],
    ["Chinese", `## 方案一\n${restore}\n## 方案二\n${wipe}`, 1],
  ])("are one step, which never runs unasked, as %s", (_, text, count) => {
    const { steps, warnings } = readWorkflow(`// turbo-all\n\n${text}`);
    expect(steps).toHaveLength(count);
    expect(steps[0]).toMatchObject({
      commands: [],
      autoRun: false,
      alternatives: [{ commands: ["db restore"] }, { commands: ["db wipe"] }],
    });
    expect(warnings).toEqual([expect.stringContaining("choose one")]);
  });

  it("are not found in words that only start alike", () => {
    expect(titles("1. Optional: A\n2. Options are B\n3. Method calls")).toHaveLength(3);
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
    ["   Roll back: `ssh web deploy-rollback`", ["ssh web deploy-rollback"]],
    ["   Clear the log: `adb logcat -c`, and mind `max - min`", ["adb logcat -c"]],
    ["   Do not run `yarn test:setup` / `yarn test:mode-a` or `yarn test:mode-b`", []],
    ["   `git reset --hard` は行わない", []],
    ["   `npm ci`, `alembic upgrade head`, `a.ts`", ["npm ci", "alembic upgrade head"]],
    [fence("/fix-issue 42", ""), []],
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
    ["covers one of two sub-items", "## Step 1: Migrate\n// turbo\n1. Migrate staging\n2. Migrate production"],
    ["covers the last of two sub-items", "## Step 1\n- Migrate production\n// turbo\n- Migrate staging"],
    ["covers one of two sub-headings", "## Step 1\n// turbo\n### Staging\nMigrate\n### Production\nMigrate"],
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
    "## Option 1",
    "Option B:",
    "- [x] d",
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
  ["talkio-release-zh", 8, [], 0],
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
