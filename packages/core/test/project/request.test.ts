import { nodeFiles } from "@plumbline/core/node";
import { classifyRequest, rankFiles } from "@plumbline/core/project";
import { tempFolder } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import { mentionedPaths, technologiesIn } from "../../src/project/internal.js";

// Model-labelled.
const REQUESTS = {
  ui: [
    "Line up the labels with their inputs",
    "Build a navigation bar that looks nice",
    "Make the dashboard responsive on mobile",
    "the pricing page looks dated",
    "Add dark mode",
    "Change the submit button color to blue",
    "Center the logo in the footer",
    "Can you make the sidebar collapsible?",
  ],
  feature: [
    "When an upload fails, retry it three times",
    "Throw a TypeError if the argument is not a string",
    "Delete expired sessions automatically every night",
    "Compress responses with gzip",
    "I'd like webhooks to be signed with HMAC",
    "Add a subtract function to src/math.js",
    "Users should be able to export their orders as CSV",
    "Add error handling to the upload endpoint",
    "Implement rate limiting for the API, with tests",
    "Add comments to blog posts",
    "Let admins delete users",
    "Add a button to export the report as PDF",
    "Support document upload",
    "Add a --verbose flag",
    "I'd like a way to filter tasks by due date",
    "Add a remove method to the cart",
    "Send an email when a payment fails",
    "Add a Retry-After header to 429 responses",
    "Cache the results of getUser for five minutes",
    "Increase the timeout to 30 seconds in src/client.ts",
    "Validate the email address on signup",
    "Log every failed login",
  ],
  fix: [
    "Remove button does nothing",
    "Upgrade to v3 broke the importer",
    "Test fails on CI but passes locally",
    "After logging out, the avatar is still visible",
    "Handle the null case in getUser so it doesn't crash",
    "Fix the login bug",
    "The app crashes when I click save",
    "parseDate returns null for ISO strings",
    "Checkout total is off by one cent",
    "Why does the build fail on Windows?",
    "TypeError: Cannot read properties of undefined (reading 'id') in UserList",
    "Search doesn't find accented names",
    "Fix the failing tests",
    "The delete button does nothing",
    "Stop the worker from crashing on empty payloads",
    "Emails are sent twice. Please make sure it happens once.",
    "Dates show up a day early for users in Sydney",
    "The cart total ignores the discount",
    "Login is broken after the upgrade to Next 14",
  ],
  refactor: [
    "Introduce a repository layer, no behavior change",
    "Rename getUser to fetchUser",
    "Split utils.ts into smaller modules",
    "Clean up the order service",
    "Remove the duplication between the two parsers",
    "Move the validation logic out of the controller",
    "This file is too long and hard to read",
    "Convert the callbacks in db.js to async/await",
    "Speed up the report query",
  ],
  testing: [
    "Write unit tests for the parser",
    "Increase test coverage of the auth module",
    "Add a regression test for the crash on empty input",
    "We need e2e tests for checkout",
    "The date helpers have no tests",
    "Add a test that login fails with a wrong password",
  ],
  docs: [
    "Update the README with install instructions",
    "Fix the typo in README.md",
    "Add docstrings to the public functions",
    "Document the retry options",
    "Write a migration guide for v2",
    "The API docs are out of date",
    "Add a section about testing to the README",
  ],
  migration: [
    "Change the ORM from Sequelize to Prisma",
    "Migrate from Jest to Vitest",
    "Upgrade React to 19",
    "Replace moment with date-fns",
    "Switch the database from MySQL to PostgreSQL",
    "Convert the project to TypeScript",
    "Update Django to 5.0",
    "Move from REST to GraphQL",
  ],
  removal: [
    "We don't use the Slack integration any more",
    "Remove the legacy export endpoint",
    "Delete unused components",
    "Get rid of the old feature flags",
    "Drop support for Node 16",
    "We no longer need the newsletter popup",
    "Remove the dark mode toggle and its tests",
  ],
  unknown: ["Make it better", "hmm", "What do you think?", "improve things", "do the thing we discussed"],
};

test.each(Object.entries(REQUESTS))("requests for %s", (category, requests) => {
  expect(requests.filter((request) => classifyRequest(request) !== category)).toEqual([]);
});

test("paths and technologies are told from words", () => {
  const text =
    'In Next.js, fix (src\\a.ts:12), app/(shop)/[id]/page.tsx and/or "docs/my notes/a b.md", see https://x.dev/a.html. Then go express it.';
  expect(mentionedPaths(text)).toEqual(["docs/my notes/a b.md", "src/a.ts", "app/(shop)/[id]/page.tsx"]);
  expect(technologiesIn(text)).toEqual(["Next.js"]);
});

const SHOP = {
  "src/cart.js": "export function total(items) {}\nexport function applyDiscount() {}",
  "src/net/client.js": 'export const rateLimit = 3;\nthrow new Error("Too many requests");',
  "src/checkout.js": 'import { total } from "./cart.js";\nexport const pay = () => total();',
  "src/author.js": "export const author = 1;",
  "src/auth/index.js": "export function verify() {}",
  "test/sums.test.js": 'import { total } from "../src/cart.js";',
  "docs/cart.md": "The cart, its total and its discount.",
  ".env": "DISCOUNT=1",
};

test.each([
  ["Coupons are applied twice", "src/cart.js"],
  ["Rename `pay`", "src/checkout.js"],
  ['Users see "Too many requests"', "src/net/client.js"],
  ["Raise the rate limit", "src/net/client.js"],
  ["Authentication is broken", "src/auth/index.js"],
  ["Document the cart", "docs/cart.md"],
  ["The cart total is wrong in /home/me/shop/src/checkout.js:2", "src/checkout.js"],
])("%s is about %s", async (request, path) => {
  expect((await rankFiles(nodeFiles(tempFolder(SHOP)), request))[0].path).toBe(path);
});

test("a new method belongs with its type, and passing a name on does not define it", async () => {
  const files = nodeFiles(
    tempFolder({
      "src/lib.rs": "pub struct Version {}",
      "src/eval.rs": "fn pre_is_compatible(version) { prerelease; true }",
      "pkg/seq.py": 'def tail(n):\n  """\n  >>> class MyTail: pass\n  """',
      "pkg/curried.py": "tail = curry(seq.tail)",
    }),
  );
  expect((await rankFiles(files, "Add Version::is_prerelease(), true when pre is set"))[0].path).toBe("src/lib.rs");
  const [first, ...others] = await rankFiles(files, "tail(0) is wrong");
  expect(first).toMatchObject({ path: "pkg/seq.py", symbols: ["tail"] });
  expect(others.filter(({ score }) => score > 0.5)).toEqual([]);
});

test("the tests of an entry point are those that import the package's folder", async () => {
  const files = nodeFiles(tempFolder({ "index.js": "function isNumber() {}", "test/num.js": "require('../');" }));
  expect((await rankFiles(files, "Fix isNumber"))[0].tests).toEqual(["test/num.js"]);
});

test("a file comes with its tests and callers, and secrets are never read", async () => {
  const ranked = await rankFiles(nodeFiles(tempFolder(SHOP)), "Fix the discount");
  expect(ranked[0]).toMatchObject({
    symbols: ["applyDiscount"],
    tests: ["test/sums.test.js"],
    usedBy: ["src/checkout.js"],
  });
  expect(ranked.map(({ path }) => path)).not.toContain(".env");
});
