import { readFileSync } from "node:fs";
import { executePrp, generateDocs, generatePrp, readChecklist, readPrp } from "@plumbline/core/templates";
import { sharedPath } from "@plumbline/server-kit/testing";
import { describe, expect, it } from "vitest";
import { golden, project, SHOP } from "./project.js";

const BRIEF = `## FEATURE:

Discounts in the cart:

- Apply a code in \`cartTotal\` when total < 100 && {{ valid }}.
  - One code a cart
- Show the discount on the invoice

## EXAMPLES:

[Hint that was left in]

## OTHER CONSIDERATIONS:

### Tasks for later

Task 9: none
\`\`\`sh
never closed
`;
const titles = (text) => readPrp(text).steps.map(({ title }) => title);

describe("generatePrp", () => {
  it("keeps its template, and both formats read back alike", async () => {
    const { files, read, rendered } = project({ ...SHOP, "INITIAL.md": BRIEF });
    const request = {
      format: "both",
      docsLinks: ["https://example.com/a?b&c"],
      examples: ["src/invoice.ts", "src/gone.ts"],
      overwrite: true,
    };
    const { wrote, warnings } = await generatePrp(files, request);
    expect(warnings).toEqual([expect.stringContaining("src/gone.ts")]);
    await golden(read(wrote[1]), "prp.poml");
    expect(`${await rendered(wrote[1])}\n`).toBe(read(wrote[0]));

    const [fromMarkdown, fromPoml] = [
      await executePrp(files, { prpPath: wrote[0], mode: "apply" }),
      await executePrp(files, { prpPath: wrote[1], mode: "apply" }),
    ];
    expect(fromMarkdown.steps.map(({ title }) => title)).toEqual([
      "Read the context",
      expect.stringContaining("Apply a code"),
      "Show the discount on the invoice",
      "Test the feature",
      "Validate",
    ]);
    expect(fromMarkdown.validationCommands).toEqual([
      expect.stringMatching(/^pnpm.* lint$/),
      expect.stringMatching(/^pnpm.* test$/),
    ]);
    expect(fromPoml).toMatchObject({
      steps: fromMarkdown.steps,
      validation: fromMarkdown.validation,
      wrote: [],
      warnings: [],
    });
    await golden(read(fromMarkdown.wrote[0]), "prp-checklist.md");
    expect((await generatePrp(files, request)).wrote).toEqual([]);
  });

  it("takes plain prose for the feature, and says when nothing can validate it", async () => {
    const { proposals, warnings } = await generatePrp(project({ "idea.txt": "# 导出 CSV\nExport it." }).files, {
      mode: "plan",
      initialPath: "idea.txt",
    });
    expect([proposals[0].path, warnings.length]).toEqual(["PRPs/导出-csv.md", 1]);
  });

  it.each([
    ["Export carts with these columns:\n- id\n- total", ["Export carts with these columns"]],
    ["FEATURE: Export carts.\n\nOut of scope:\n- Import of old carts", ["Export carts"]],
    ["## Feature\n### API\n- Add a route\n### UI\nShow a link to it.", ["Add a route", "Show a link to it"]],
    ["Customers keep asking for their data.\n\nExport carts as CSV.", ["Export carts as CSV"]],
    ["Invoices are a mess to reconcile. Add an export to CSV.", ["Add an export to CSV"]],
    ["Export carts.\n\nThis will save the finance team hours.", ["Export carts"]],
    ["Our users cannot get their orders out.\n\n- Export carts as CSV", ["Export carts as CSV"]],
    ["## Why\nFinance reconciles monthly.\n- Audits need files\n## What\nExport carts.", ["Export carts"]],
    ["- Export carts as CSV\n- Why: finance needs it monthly", ["Export carts as CSV"]],
    ["Export carts.\n\nThe first row is a header.", ["Export carts", "The first row is a header"]],
    ["Users can export a cart.\n\n- Show a link to it", ["Users can export a cart", "Show a link to it"]],
    ["Today it is JSON, so add CSV.", ["Today it is JSON, so add CSV"]],
  ])("makes tasks only of what %j asks for", async (brief, tasks) => {
    const { proposals } = await generatePrp(project({ "INITIAL.md": brief }).files, { mode: "plan" });
    expect(titles(proposals[0].preview).slice(1, -2)).toEqual(tasks);
  });

  it("keeps motivation as context, and out of the success criteria", async () => {
    const brief = "## FEATURE:\n\nSupport currently has to export by hand.\n\nExport carts as CSV.";
    const [{ path, preview }] = (await generatePrp(project({ "INITIAL.md": brief }).files, { mode: "plan" })).proposals;
    expect([path, preview.match(/by hand/g).length]).toEqual(["PRPs/export-carts-csv.md", 1]);
  });

  it("refuses a missing or unfilled brief", async () => {
    const { files } = project();
    await expect(generatePrp(files, {})).rejects.toMatchObject({ code: "file-not-found" });
    await generateDocs(files, { mode: "apply", includePrpSkeleton: true });
    await expect(generatePrp(files, {})).rejects.toMatchObject({ code: "empty-brief" });
  });
});

describe("reading anyone's PRP", () => {
  it.each([
    ["headings", "## Goal\n1. Be good\n## Plan\n### Task 1: A\n#### Files\n### Task 2 - B"],
    ["a YAML list", "## Tasks\n```yaml\n- Task 1: A\n  do: x\n- task_2:\n    title: B\n```"],
    ["bold labels", "## Implementation Blueprint\n**Task 1: A**\n- x\n\n**Task 2: B**"],
    ["a numbered list", "## Core Principles\n1. X\n## Implementation Steps\n1. A\n2. B"],
    ["checkboxes", "## Success Criteria\n- [ ] X\n## Tasks\n- [ ] A\n- [ ] B"],
    [
      "pseudocode headings after them",
      "## Implementation Blueprint\n```\nTask 1: A\nTask 2: B\n```\n### Task 2: B, in pseudocode",
    ],
  ])("finds tasks written as %s", (_, text) => expect(titles(text)).toEqual(["A", "B"]));

  it("reads POML, and refuses one that is broken or has no tasks", async () => {
    const poml =
      '<poml><task>Go</task><stepwise-instructions><list listStyle="decimal"><item>A</item></list></stepwise-instructions><cp caption="Validation">Run <code>make check</code></cp></poml>';
    const { files } = project({
      "a.poml": poml,
      "bad.poml": "<poml>{{ nope }}</poml>",
      "none.md": "## Goal\nX\n## Why\n- Y",
    });
    expect(await executePrp(files, { prpPath: "a.poml", mode: "plan" })).toMatchObject({
      steps: [{ title: "A", description: "A" }],
      validationCommands: ["make check"],
    });
    await expect(executePrp(files, { prpPath: "bad.poml", mode: "plan" })).rejects.toMatchObject({
      code: "invalid-poml",
    });
    await expect(executePrp(files, { prpPath: "none.md", mode: "plan" })).rejects.toMatchObject({ code: "no-steps" });
  });

  it("shortens descriptions, not the list, to fit a result", async () => {
    const { files, read } = project({
      "a.md": Array.from({ length: 40 }, (_, n) => `## Task ${n + 1}: T${n}\n${"word ".repeat(700)}`).join("\n"),
    });
    const result = await executePrp(files, { prpPath: "a.md", mode: "apply" });
    expect([result.steps.length, JSON.stringify(result).length < 30_000]).toEqual([40, true]);
    expect(readChecklist(read("a.checklist.md"))[39].detail).toHaveLength(3_499);
  });
});

const real = sharedPath("real-files/prp");
describe.skipIf(!real).each(["\n", "\r\n"])("real files with %j", (end) => {
  const text = (name) => readFileSync(`${real}/${name}.md`, "utf8").replaceAll("\n", end);

  it("reads the worked example and the template", () => {
    const { steps, validation } = readPrp(text("EXAMPLE_multi_agent_prp"));
    expect([steps.length, validation.map(({ commands }) => commands.length)]).toEqual([8, [2, 1, 1]]);
    expect(readPrp(text("prp_base")).warnings).toEqual([
      expect.stringContaining("keeps running"),
      expect.stringContaining("unfilled template"),
    ]);
  });

  it.each(["INITIAL_EXAMPLE", "INITIAL_mcp_server"])("loses no line of %s", async (name) => {
    const { files, read } = project({ "INITIAL.md": text(name) });
    const prp = read((await generatePrp(files, {})).wrote[0]);
    for (const line of text(name).split(end)) if (!line.startsWith("#")) expect(prp).toContain(line.trim());
  });
});

it("keeps finished tasks and met criteria ticked in the checklist", async () => {
  const prp = "## Tasks\n- [x] Add login\n- [ ] Add logout\n## Success criteria\n- [x] Signs in\n- [ ] Signs out";
  const { files, read } = project({ "p.md": prp });
  await executePrp(files, { prpPath: "p.md", mode: "apply" });
  expect(readChecklist(read("p.checklist.md")).map(({ done }) => done)).toEqual([true, false, true, false]);
});

describe("doubts about a PRP's steps", () => {
  it.each([
    ["# X\n## Critérios de aceite\n1. Testes passam", 'come from "Critérios de aceite"'],
    ["# Implementation of X\n## 目标\n1. 更快", 'come from "目标"'],
    ["## Steps\n### Step 1: A\n### Step 2: B\n## Must Fix\n1. C", 'list under "Must Fix"'],
  ])("names the section in %j", (text, words) => expect(readPrp(text).warnings[0]).toContain(words));

  it("has none about tasks that are followed by criteria", () => {
    const { warnings } = readPrp("## Tasks\n1. A\n## Success criteria\n1. B");
    expect(warnings).toEqual([expect.stringContaining("no validation")]);
  });

  it("joins a wrapped title", () => {
    expect(titles("## Tasks\n- Logs stay\n  intact.\n  Why.\n- B\n  - c")).toEqual(["Logs stay intact.", "B"]);
  });
});
