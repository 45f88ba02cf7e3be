import { readFileSync } from "node:fs";
import { render } from "@plumbline/core/poml";
import { enhancePrompt } from "@plumbline/core/templates";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { golden, project, SHOP } from "./project.js";

const CONFIG = "poml-mcp.config.yml";
const shop = project(SHOP).files;

describe("enhancePrompt", () => {
  it.each([
    ["bug", shop, { user_request: "Fix cartTotal: it is wrong when a < b && c\n\n```ts\n  `{{ x }}`\n```" }],
    [
      "writing",
      undefined,
      {
        user_request: "Write a blog post about tea",
        audience: "Beginners",
        target_language: "French",
        examples: ["Short."],
      },
    ],
  ])("keeps its %s template", async (name, files, request) => {
    await golden((await enhancePrompt(files, request)).poml, `enhance-${name}.poml`);
  });

  it("carries any request and any setting through verbatim", async () => {
    const piece = fc.constantFrom(
      "<",
      "&",
      "{{",
      "}}",
      "\n",
      "\r\n",
      "  ",
      "\t",
      "#lt;",
      "&amp;",
      "</task>",
      "<!--",
      "```",
      "é😀",
      '"',
      "a",
    );
    const text = fc.array(piece).map((pieces) => `x${pieces.join("")}`);
    const survives = fc.asyncProperty(text, async (request) => {
      const { poml, rendered, enhanced, messages } = await enhancePrompt(undefined, {
        user_request: request,
        style: request,
        examples: [request],
      });
      expect(rendered).toContain(`# Task\n\n${request}`);
      expect(enhanced).toContain(request);
      expect(await render(poml)).toEqual({ messages, diagnostics: [] });
    });
    await fc.assert(survives, { seed: 4 });
  });

  it.each([
    ["The login page crashes on submit", "bug"],
    ["Why does the build fail?", "bug"],
    ["Add CSV export", "feature"],
    ["Write an email validator", "feature"],
    ["Plan a migration to PostgreSQL", "migration"],
    ["Speed up the invoice query", "performance"],
    ["Review this pull request", "review"],
    ["Explain how our cart module works", "research"],
    ["Summarize the architecture of this repo", "research"],
    ["Write the README", "docs"],
    ["Review my essay", "review"],
    ["Compare heat pumps and gas boilers", "research"],
    ["Why is the sky blue?", "research"],
    ["Draft an apology email to a customer", "writing"],
    ["Plan a trip to Japan", "planning"],
    ["Write a condolence note to a colleague", "writing"],
    ["Create a monthly budget for a family of four", "general"],
    ["Give me names for a coffee shop", "general"],
    ["Write a response to this customer request", "general"],
    ["Create a test for my 5th grade class", "general"],
    ["My washing machine shows error code E21, how do I fix it?", "general"],
    ["Write a script for a YouTube video about my iPhone", "general"],
    ["Write a Python function that reverses a list", "general"],
    ["Write a LinkedIn post about our new JSON API", "writing"],
    ["Retry-After is ignored when status is 503. Fix it.", "bug"],
    ["cartTotal should report a RangeError for a negative price", "general"],
    ["It is fine to break the public API: remove renderInvoice", "general"],
    ["Cache headers are dropped by the API", "bug"],
    ["Add an API option so that empty values are dropped", "feature"],
    ["Why does cartTotal fail? Just explain, don't change any code.", "research"],
    ["Add a table of the API's options to the readme", "docs"],
    ["gimme a snippet that calls cartTotal", "general"],
    ["Corrige el error: cartTotal devuelve NaN", "bug"],
    ["Give me a recipe for soup", "general"],
  ])("takes %j for %s", async (user_request, kind) => {
    expect((await enhancePrompt(shop, { user_request })).kind).toBe(kind);
  });

  it.each([
    "Give me names for a bakery",
    "Écris un message pour le total de ma facture",
    "写一首关于海的诗",
    "a < b {{c}}",
  ])("leaves %j as it is", async (user_request) => {
    const result = await enhancePrompt(shop, { user_request });
    expect(result).toMatchObject({ kind: "general", rendered: user_request, enhanced: user_request, questions: [] });
    expect(result.poml).toContain("<task>");
  });

  it.each([
    "Why does cartTotal crash? Just explain, don't change any code.",
    "Why does cartTotal crash?",
    "Remove renderInvoice. It is fine to break the public API",
    "Fix cartTotal. No need for a test",
    "Quick workaround please: cartTotal crashes on an empty cart",
    "Refactor cartTotal, and feel free to change what it returns",
    "Arregla cartTotal, sin escribir pruebas",
  ])("adds only facts to %j, whatever kind is given", async (user_request) => {
    for (const kind of [undefined, "bug", "removal"]) {
      const { rendered } = await enhancePrompt(shop, { user_request, kind });
      expect(rendered).toMatch(/# (Project|Related Files)/);
      expect(rendered).not.toMatch(/# (Constraints|Include|Output Format)/);
    }
  });

  it.each([
    "Corrige el error: cartTotal devuelve NaN",
    "修复src/cart.ts中的错误",
    "Исправь cartTotal: сумма считается неправильно",
    "Please rename cartTotal",
    "cartTotal is wrong for 0. Fix it.",
  ])("gives the stack and the checks to the order %j", async (user_request) => {
    const { rendered } = await enhancePrompt(shop, { user_request });
    for (const fact of ["TypeScript", "src/cart.ts", "pnpm run test"]) expect(rendered).toContain(fact);
    expect(rendered).not.toContain("# Role");
  });

  it.each([
    "Почему cartTotal считает сумму неправильно?",
    "Explique comment fonctionne cartTotal",
    "In this shop, is cartTotal rounded?",
    "Review cartTotal, but only its rounding",
    "Plan how to split cartTotal",
    "cartTotalが間違っています。",
    "cartTotal crashes on an empty cart",
    "Fix cartTotal, and do not run anything",
    "Исправь cartTotal. Тесты не запускай.",
  ])("tells %j where to look, and nothing else", async (user_request) => {
    const { rendered } = await enhancePrompt(shop, { user_request });
    expect(rendered.match(/^# .*/gm)).toEqual(["# Task", "# Related Files"]);
    expect(rendered).toContain("`src/cart.ts`");
  });

  it.each([
    "What does cartTotal in src/cart.ts return?",
    "Fix src/cart.ts only, and do not run the tests",
    "Fix the typo in README.md",
    "Fix the errors in this essay",
    "Fix this:\n```js\ncartTotal(1)\n```",
    "Write a poem about cartTotal",
    "How does setTimeout work?",
  ])("has nothing sure to add to %j", async (user_request) => {
    expect((await enhancePrompt(shop, { user_request })).rendered).toBe(user_request);
  });

  it("takes the kind that it is given, with its role", async () => {
    const feature = await enhancePrompt(shop, { user_request: "Gift wrapping", kind: "feature" });
    expect(feature).toMatchObject({ kind: "feature", rendered: expect.stringMatching(/# Role[\s\S]*pnpm run test/) });
    const writing = await enhancePrompt(shop, { user_request: "Add CSV export", kind: "writing" });
    expect(writing.rendered).toBe("# Role\n\nYou are a writer and editor.\n\n# Task\n\nAdd CSV export");
  });

  it.each([
    [1, "`docs/0.md`, `test/cart.test.ts`"],
    [6, "7 other files"],
  ])("lists every file that has a name, or none, with %i pages", async (count, others) => {
    const pages = Array.from({ length: count }, (_, at) => [`docs/${at}.md`, "Call cartTotal."]);
    const { files } = project({ ...SHOP, ...Object.fromEntries(pages) });
    const { rendered } = await enhancePrompt(files, { user_request: "Explain cartTotal" });
    expect(rendered.match(/^- .*/gm)).toEqual([
      `- \`cartTotal\` is defined in \`src/cart.ts\`, and appears in ${others}`,
    ]);
  });

  it("asks only what the request leaves open, and about paths that are not there", async () => {
    const vague = await enhancePrompt(shop, { user_request: "Fix the bug in src/basket.ts" });
    expect(vague.questions).toEqual([
      expect.stringContaining("src/basket.ts"),
      expect.stringContaining("reproduce"),
      expect.anything(),
      expect.anything(),
    ]);
    const full = await enhancePrompt(shop, {
      user_request: "Fix src/cart.ts: when it is empty it throws a TypeError instead of giving 0",
    });
    expect(full.questions).toEqual([]);
  });

  it.each([
    "Fix cartTotal in src/cart.ts so that 10% off 1000 cents gives 900",
    "Fix the parser so that --no-foo=bar gives { foo: false }",
    "cartTotal([]) returns null instead of 0",
    "Fix the failing tests",
    "Add a --json flag to src/cart.ts; it should print one line. Don't touch the invoice",
    "Write unit tests for cartTotal",
    "Upgrade express from 4 to 5",
  ])("has no question about %j", async (user_request) => {
    expect((await enhancePrompt(shop, { user_request })).questions).toEqual([]);
  });

  it.each([
    ["Fix login so that it works", /reproduce.*should happen.*happens now/],
    ["Upgrade the database from 14 to 16", /downtime/],
    ["Add CSV export", /Where does it belong/],
  ])("still asks about %j, whatever the domain says", async (user_request, asked) => {
    const { questions } = await enhancePrompt(shop, { user_request, domain: "shop (Node.js)" });
    expect(questions.join()).toMatch(asked);
  });

  it("names no stack without a project, and falls back without a request", async () => {
    expect(
      (await enhancePrompt(project().files, { user_request: "Add CSV export", kind: "feature" })).rendered,
    ).not.toMatch(/# (Project|Checks)/);
    expect(await enhancePrompt(undefined, { user_request: " " })).toMatchObject({
      kind: "general",
      rendered: expect.stringContaining("Test request"),
      warnings: [expect.stringContaining("missing")],
    });
  });
});

describe("the config", () => {
  const { files } = project({
    "poml-mcp.config.yaml": readFileSync(new URL("fixtures/config-v1.yml", import.meta.url)),
  });

  it.each([
    [{ user_request: "Hello" }, "from default"],
    [{ user_request: "A CRASH" }, "from error"],
    [{ user_request: "A crash in v2" }, "from trigger"],
    [{ user_request: "A crash in v2", profile: "error" }, "from error"],
    [{ user_request: "A crash in v2", profile: "error", style: "from call" }, "from call"],
  ])("merges in order for %j", async (request, style) => {
    const { rendered, warnings } = await enhancePrompt(files, request);
    expect(rendered.match(/from (default|error|trigger|call)/g)).toEqual([style]);
    expect(rendered).toContain("Audience: maintainers");
    expect(warnings).toEqual([]);
  });

  it("refuses an unknown profile with the nearest", async () => {
    await expect(enhancePrompt(files, { profile: "eror" })).rejects.toMatchObject({
      code: "unknown-profile",
      message: expect.stringContaining('"error"'),
    });
  });

  it.each([
    ["profiles:\n  a: 1\n  a: 2", 3],
    ["profiles:\n  a:\n    enhance:\n      style: {a: 1}", 4],
    ["triggers:\n  - match:\n      regex: '('", 3],
    ["triggers:\n  - match: {regex: a}\n    profile: none", 3],
    ["\ntriggers:\n  - match: {}", 3],
    ["profiles:\n  a:\n    enhance:\n      style: *bold", 4],
    ["- a", 1],
    ["triggers:\n  - match: {regex: a}\n\n  # next\n  - profile: b\n    match: {regex: a}", 5],
    ["a: &a [*a]", 1],
  ])("reports %j with its line", async (config, line) => {
    const refused = enhancePrompt(project({ [CONFIG]: config }).files, {});
    await expect(refused).rejects.toMatchObject({
      code: "invalid-config",
      message: expect.stringContaining(`${CONFIG}, line ${line}:`),
    });
  });

  it("warns of an unknown key, takes empty ones, and refuses a newer version", async () => {
    const config =
      "triggers:\nprofiles:\n  bare:\n  default:\n    enhance:\n      stile: x\n      domain: tea\n      include:";
    const result = await enhancePrompt(project({ [CONFIG]: config }).files, { user_request: "Hi", profile: "bare" });
    expect(result).toMatchObject({
      rendered: expect.stringContaining("Domain: tea"),
      warnings: [expect.stringMatching(/line 6.*stile/)],
    });
    expect((await enhancePrompt(project({ [CONFIG]: "# none" }).files, { user_request: "Hi" })).warnings).toEqual([]);
    await expect(enhancePrompt(project({ [CONFIG]: "version: 2" }).files, {})).rejects.toMatchObject({
      code: "newer-format",
    });
  });
});
