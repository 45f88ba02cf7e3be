import { readPrp, readWorkflow } from "@plumbline/core/templates";
import { expect, it } from "vitest";

const fence = (code: string, language = "sh"): string => `\`\`\`${language}\n${code}\n\`\`\``;
const commandsOf = (text: string): string[][] => readWorkflow(text).steps.map(({ commands }) => commands);

it.each([
  [["Local", "Production (VPS)"], `Local:\n${fence("make run")}\n\nProduction (VPS):\n${fence("make ship")}`],
  [["On macOS", "Windows"], "- On macOS: `make mac`\n- **Windows**: `make win`"],
  [["with npm", "with yarn"], fence("# with npm\nnpm i\n# with yarn\nyarn add")],
  [["Or wipe it"], `${fence("make restore")}\nOr wipe it:\n${fence("make wipe")}`],
  [["Success", "Fail"], "- **Success**: merge it. `git merge x`\n- **Fail**: drop it. `git branch -D x`"],
  [["If it is new", "If it exists"], `If it is new:\n${fence("make new")}\nIf it exists:\n${fence("make old")}`],
  [["or"], "Use `make test` or `make check`."],
  [["or"], fence("make restore\n# or\nmake wipe")],
])("keeps the commands after %j, and leaves the step manual", (branches, body) => {
  const { steps, warnings } = readWorkflow(`// turbo-all\n## Step 1: Start\n${body}`);
  expect(steps).toMatchObject([{ branches, autoRun: false, commands: { length: 2 } }]);
  expect(warnings).toEqual([expect.stringContaining("may be alternatives")]);
});

it.each([
  `Backend:\n${fence("make api")}\nFrontend:\n${fence("make web")}`,
  fence("# Build for production\nmake\n# Ship to production\nmake ship"),
  `### Order\n${fence("make a")}\n### Others\n${fence("make b")}`,
])("sees no choice in %j", (body) => {
  expect(readWorkflow(`// turbo-all\n## Step 1\n${body}`)).toMatchObject({ steps: [{ autoRun: true }], warnings: [] });
});

it("names the sub-headings with commands where nothing is numbered", () => {
  const text = `## Look\n${fence("git log")}\n## Actions\n### merge\n${fence("make m")}\n### close\n${fence("make c")}`;
  expect(readWorkflow(text).steps.map(({ branches }) => branches)).toEqual([undefined, ["merge", "close"]]);
});

it("takes no command from a closing remark, unless it says to run one or the step has none", () => {
  expect(commandsOf("1. `npm ci`\n2. `npm test`\n\nIn the end `npm ci` passes.")).toEqual([["npm ci"], ["npm test"]]);
  expect(commandsOf("1. `npm ci`\n\nThen run `npm test`.")).toEqual([["npm ci", "npm test"]]);
  expect(commandsOf("1. Build\n\nUse `npm run build`.")).toEqual([["npm run build"]]);
});

it.each(["src/api/login.ts → /api/login", "docker-compose.yml\n.env", "docs/ the manual", "draft -> review -> done"])(
  "takes the block %j for no commands",
  (block) => expect(commandsOf(`1. Look\n${fence(block, "")}`)).toEqual([[]]),
);

it.each(["scripts/ship.sh now", "bin/rails db:migrate", "python3.12 -m venv x", "./tool.py --all"])(
  "takes the block %j for a command",
  (block) => expect(commandsOf(`1. Do\n${fence(block, "")}`)).toEqual([[block]]),
);

it("says that bullets under a heading that names no procedure may be rules", () => {
  expect(readWorkflow("# T\n## Tone\n- Be brief\n- Be kind").warnings).toEqual([expect.stringContaining('"Tone"')]);
  expect(readWorkflow("# T\n## Steps\n- Build\n- Ship").warnings).toEqual([]);
});

it.each(["- A\n  - detail\n- B", "1. A\n2. B", "- ✅ A\n- ✅ B", "✅ A\n✔️ B"])("reads the criteria %j", (list) => {
  const prp = readPrp(`## Tasks\n1. Do\n## Success Criteria\n${list}`);
  expect([prp.successCriteria, prp.metCriteria]).toEqual([["A", "B"], undefined]);
});

it("reads a no-break space as a space", () => {
  const prp = "## Success Criteria\n- [ ] It runs\n## Tasks\nTask 1: Add it\nTask 2: Test it";
  const workflow = "## Step 1: Build\nRun `npm run build`\n## Step 2: Ship";
  expect(readPrp(prp.replaceAll(" ", "\u00A0"))).toEqual(readPrp(prp));
  expect(readWorkflow(workflow.replaceAll(" ", "\u00A0"))).toEqual(readWorkflow(workflow));
});

it("never runs a numbered rollback unasked, unless the workflow is about one", () => {
  const text = "// turbo-all\n1. Run `make up`\n2. To roll back: `make down`";
  expect(readWorkflow(text).steps).toMatchObject([{ autoRun: true }, { autoRun: false, undoes: true }]);
  expect(readWorkflow(text).warnings).toEqual([expect.stringContaining("Step 2 is left manual")]);
  expect(readWorkflow(`# Rollback\n${text}`)).toMatchObject({ steps: [{}, { autoRun: true }], warnings: [] });
});

it("claims no order for lists that start again under the sub-headings of the steps", () => {
  const under = (first: string, second: string) => readWorkflow(`## Steps\n### ${first}\n1. A\n### ${second}\n1. B`);
  expect(under("At the start", "At the end").unordered).toBe(true);
  expect(under("Part one", "Part two").unordered).toBeUndefined();
});

it.each(["Write a note.\n\nStructure:\n\n1. A title\n2. A body", "# T\n## Rules\n1. Be brief\n2. Be kind"])(
  "says that the only list of %j may be no steps",
  (text) => expect(readWorkflow(text).warnings).toEqual([expect.stringContaining("seldom holds steps")]),
);

it("takes a list that counts through its phases for the tasks", () => {
  const titles = (last: number): string[] =>
    readPrp(`## Tasks\n### Phase 1: X\n1. A\n2. B\n### Phase 2: Y\n${last}. C`).steps.map(({ title }) => title);
  expect([titles(3), titles(1)]).toEqual([
    ["A", "B", "C"],
    ["X", "Y"],
  ]);
});

it("takes no call of a tool for a command, and a named $1 for a variable", () => {
  const workflow = readWorkflow(`1. Open the page in \`$1\`\n${fence('npm run dev\nbrowser_open(url: "/")')}`);
  expect(workflow).toMatchObject({ steps: [{ commands: ["npm run dev"] }], variables: ["$1"] });
});

it("takes no prose in a shell block for commands", () => {
  const block = fence("make serve\n1. Open the page\n- It loads\nSafari: check it too\n├── src\nD:\nURL=a:b make ping");
  expect(commandsOf(`1. Look\n${block}`)).toEqual([["make serve", "D:", "URL=a:b make ping"]]);
});

it("names the commands of checks that come before the steps", () => {
  const { warnings } = readWorkflow("## Pre-flight\n1. Run `git status`\n## Steps\n1. Ship");
  expect(warnings).toEqual([expect.stringContaining('"Pre-flight"')]);
});

it.each([
  ["Implementation checklist", "## Next steps\n1. Ask\n## Implementation checklist\n- [ ] Add the table"],
  ["Phase 1: Research", "## Agents\n### Phase 1: Research\nRead.\n## Agent tasks\n### Main\n### Others"],
])("names a PRP's work under %j that is not among its steps", (title, text) => {
  expect(readPrp(text).warnings).toContainEqual(expect.stringContaining(`under "${title}" is not among`));
});

it("doubts no list that a sentence calls the steps, and no heading named Format", () => {
  expect(readWorkflow("When a model changes, take these steps:\n\n1. Edit\n2. Migrate").warnings).toEqual([]);
  expect(commandsOf(`## Format\n${fence("make fmt")}\n## Lint\n${fence("make lint")}`)).toHaveLength(2);
});
