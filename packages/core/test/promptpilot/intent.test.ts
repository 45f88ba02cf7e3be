import { openWorkspace } from "@plumbline/core/node";
import { expandIntent, generateOptions, groundRequest } from "@plumbline/core/promptpilot";
import { commitAll, git, tempFolder, tempRepo, writeFiles } from "@plumbline/server-kit/testing";
import fc from "fast-check";
import { expect, test } from "vitest";

const SITE = {
  "package.json": JSON.stringify({ scripts: { test: "vitest" }, dependencies: { next: "15", tailwindcss: "4" } }),
  "AGENTS.md": "Rules",
  "README.md": "# Site",
  "app/globals.css": "",
  "app/layout.tsx": 'import { SiteHeader } from "@/components/SiteHeader";',
  "components/SiteHeader.tsx": "export function SiteHeader() { return <header /> }",
  "components/ProgressBar.tsx": "export function ProgressBar() {}",
  "lib/dates.ts": "export function formatDate(date) {}",
  "lib/dates.test.ts": 'import { formatDate } from "./dates";',
  "lib/posts.ts": 'import { formatDate } from "./dates";',
};
const site = openWorkspace(tempFolder(SITE));
const expand = async (request) => expandIntent(await groundRequest(site, request));
const blocking = ({ openQuestions }) =>
  openQuestions.filter((question) => question.blocking).map(({ question }) => question);

test("a nice navigation bar finds the header, and asks what nice means", async () => {
  const intent = await expand("Build a navigation bar that looks nice");
  expect(intent).toMatchObject({
    taskCategory: "ui",
    fastPath: false,
    statedRequirements: ["Build a navigation bar that looks nice"],
  });
  expect(intent.suggestedScopeHints[0]).toBe("components/SiteHeader.tsx");
  expect(blocking(intent)).toEqual(['What does "nice" mean here?']);
  expect(intent.openQuestions[0].suggestedOptions[0]).toMatch(/Tailwind.*SiteHeader/);
  expect(intent.inferredRequirements.join()).toMatch(/Tailwind.*AGENTS.md/);
  expect(await expand("Build a navigation bar that looks nice")).toEqual(intent);
});

test.each([
  ["Fix the typo in README.md", ["README.md"]],
  ["Rename formatDate to showDate", ["lib/dates.ts", "lib/dates.test.ts", "lib/posts.ts"]],
  ["Add a slugify function to lib/slug.ts", ["lib/slug.ts"]],
  ['Change the text in SiteHeader.tsx to "Looks nice"', ["components/SiteHeader.tsx"]],
])("%s takes the fast path", async (request, hints) => {
  const intent = await expand(request);
  expect(intent).toMatchObject({ fastPath: true, openQuestions: [], riskLevel: "low" });
  expect(intent.suggestedScopeHints.sort()).toEqual(hints.sort());
});

test.each([
  ["Fix the bug", /Which part/],
  ["Make it faster", /"faster"/],
  ["Add authentication", /sign in/],
  ["Drop the users table", /lost for good/],
  ["Migrate the storage layer", /target/],
])("%s blocks on a question", async (request, question) => {
  expect(blocking(await expand(request)).join()).toMatch(question);
});

test.each([
  ["Make the posts handle drafts nicely", /"nicely"/],
  ["formatDate should deal with time zones properly", /"properly"/],
  ["Add bookmarks", /What exactly/],
])("%s gets a question that does not block", async (request, question) => {
  const intent = await expand(request);
  expect(intent.openQuestions).toMatchObject([{ question: expect.stringMatching(question), blocking: false }]);
  expect(intent).toMatchObject({ fastPath: false, next: expect.stringContaining("open questions") });
});

test("a bug report's criteria are its symptom and its orders, and a whole list is not the whole project", async () => {
  const intent = await expand("formatDate(0) returns the whole string instead of a date. Fix it and add a test.");
  expect(intent.acceptanceCriteriaDraft.slice(0, 2)).toEqual([
    "Dealt with: formatDate(0) returns the whole string instead of a date.",
    "Done as asked: Add a test.",
  ]);
  expect(intent).toMatchObject({ riskLevel: "low", fastPath: true });
});

test("a named file is something to work on, however plain its name", async () => {
  expect(blocking(await expand("Fix the crash in app/error.tsx"))).toEqual([]);
});

test("a feature that only the docs speak of is not placed in the docs", async () => {
  const project = openWorkspace(tempFolder({ "README.md": "No discounts yet.", "src/cart.js": "" }));
  const intent = expandIntent(await groundRequest(project, "Add discounts"));
  expect(intent.suggestedScopeHints).toContain("src/cart.js");
  expect(intent.assumptions[0].assumption).not.toContain("README");
});

test("stated requirements keep the user's words, and risk goes by meaning", async () => {
  const intent = await expand(
    "Could you add refunds with Stripe, and update the README?\n- don't touch lib/posts.ts\nThanks!",
  );
  expect(intent.statedRequirements).toEqual([
    "Add refunds with Stripe",
    "Update the README?",
    "Don't touch lib/posts.ts",
  ]);
  expect(intent).toMatchObject({
    riskLevel: "high",
    mentionedTechnologies: ["Stripe"],
    nonGoals: ["Don't touch lib/posts.ts"],
  });
  expect(intent.suggestedScopeHints).not.toContain("lib/posts.ts");
  expect((await expand("Show the author of each post")).riskLevel).toBe("low");
  expect(
    (await expand("Fix the crash in lib/date.ts")).openQuestions.flatMap((each) => each.suggestedOptions),
  ).toContain("lib/dates.ts");
});

test.each([
  ["Dates are sometimes wrong", "Root-cause"],
  ["Change the header colour", "Minimal"],
  ["Add a sitemap", "Minimal"],
  ["Split lib/dates.ts", "Extract"],
  ["Write tests for the posts", "Key cases"],
  ["Document the dates", "Rewrite the section"],
  ["Upgrade Next.js to 16", "Incremental"],
  ["Remove the progress bar", "Direct"],
])("the options for %s are distinct, and name real files", async (request, recommended) => {
  const ground = await groundRequest(site, request);
  const { options, recommendation } = generateOptions(ground, 3);
  expect(options.map(({ id }) => id)).toEqual(["opt-1", "opt-2", "opt-3"]);
  expect(new Set(options.map(({ approach }) => approach)).size).toBe(3);
  for (const { expectedTouch } of options) {
    expect(expectedTouch).not.toEqual([]);
    expect(Object.keys(SITE)).toEqual(expect.arrayContaining(expectedTouch));
  }
  expect(recommendation).toContain(recommended);
  expect(generateOptions(ground, 2).options).toEqual(options.slice(0, 2));
});

test("any text gives a bounded result, and the fast path never has a blocking question", async () => {
  const piece = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("fix", "add", "nice", "lib/dates.ts", "`a$(`", "(", "[", "*", '"', "\n", "constructor", "a.b("),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece), fc.constantFrom(1, 1, 1, 500), async (pieces, times) => {
      const intent = await expand(pieces.join(" ").repeat(times));
      expect(JSON.stringify(intent).length).toBeLessThan(30_000);
      expect(intent.fastPath && blocking(intent).length > 0).toBe(false);
    }),
    { seed: 6, numRuns: 60 },
  );
});

test.each([
  ["fix(dates): keep the time zone", "fix"],
  ["feat(posts)!: drafts", "feature"],
  ["[docs] dates", "docs"],
  ["chore: remove the progress bar", "removal"],
  ["ci: add a cache", "unknown"],
  ["Return early for empty posts", "unknown"],
  ["Use the locale in dates", "unknown"],
])("%s is taken for %s", async (request, category) => {
  expect((await expand(request)).taskCategory).toBe(category);
});

test.each([" (#12)", " #4012", " (fixes #7)", " (SHOP-123)"])(
  "a reference such as%s changes nothing",
  async (ending) => {
    expect(await expand(`Add drafts to the list of posts${ending}`)).toEqual(
      await expand("Add drafts to the list of posts"),
    );
  },
);

test("an unsure guess adds nothing, and the caller's category adds its own", async () => {
  const request = "Return early for an empty date in formatDate";
  expect(await expand(request)).toMatchObject({
    inferredRequirements: ["Follow AGENTS.md."],
    acceptanceCriteriaDraft: [`Done as asked: ${request}`, expect.stringContaining("checks pass")],
    openQuestions: [],
    riskReasons: [],
    fastPath: true,
  });
  const ground = await groundRequest(site, request, "fix");
  expect(expandIntent(ground).acceptanceCriteriaDraft).toContain("A test fails without the fix and passes with it.");
  expect(generateOptions(ground, 2).options[0].name).toBe("Targeted");
});

test.each([
  ["The progress bar looks wrong on narrow windows", undefined],
  ["Make the progress bar colour lighter", undefined],
  ["Make the progress bar colour lighter", "ui"],
  ["Add a menu and a progress bar for uploads", undefined],
])("a library without screens or a server gets no duties of theirs for %s", async (request, category) => {
  const library = tempFolder({ "pyproject.toml": "", "src/term/progress_bar.py": "", "docs/_static/theme.css": "" });
  const ground = await groundRequest(openWorkspace(library), request, category);
  const said = JSON.stringify([expandIntent(ground), generateOptions(ground, 3)]);
  expect(said).not.toMatch(/keyboard|screen|tokens|server|links/i);
});

test("a file is found by the subjects of its past commits, also under a former name", async () => {
  const root = tempRepo({ "src/a.js": "const a = 1;", "src/b.js": "const b = 2;", "src/c.js": "const c = 3;" });
  const change = (path, subject) => {
    writeFiles(root, { [path]: `// ${subject.length}` });
    commitAll(root, subject);
  };
  change("src/b.js", "Handle leap years");
  for (const subject of ["Tidy", "Sort the keys", "Trim names"]) change("src/a.js", subject);
  git(root, "mv", "src/b.js", "src/d.js");
  commitAll(root, "Move");
  const { relevantFiles } = expandIntent(await groundRequest(openWorkspace(root), "Fix leap years"));
  expect(relevantFiles[0]).toMatchObject({ path: "src/d.js", reasons: ['changed for "Handle leap years"'] });
  const unmatched = expandIntent(await groundRequest(openWorkspace(root), "Fix the invoices"));
  expect(unmatched.relevantFiles[0]).toMatchObject({ path: "src/a.js", reasons: ["changed of late"] });
  expect(unmatched.assumptions[0].assumption).toContain("No existing file was matched");
});
