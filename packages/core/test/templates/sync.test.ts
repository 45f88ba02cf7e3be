import { readFileSync } from "node:fs";
import { join } from "node:path";
import { syncTasks } from "@plumbline/core/templates";
import { writeFiles } from "@plumbline/server-kit/testing";
import { expect, it } from "vitest";
import { writeGapMs } from "../../src/templates/github/client.js";
import { githubStub } from "./github-stub.js";
import { project } from "./project.js";

const PATH = "docs/TASK.md";
const TOKEN = "test-token-value";
const issue = (number, title, state = "open", more = {}) => ({ number, title, state, body: null, ...more });

async function setUp(tasks, issues = [], intercept = undefined) {
  const stub = await githubStub(issues, intercept);
  const { files, root, read } = project({ [PATH]: tasks });
  const slept = [];
  const access = {
    apiUrl: stub.url,
    token: TOKEN,
    now: () => 1e12 + slept.reduce((sum, ms) => sum + ms, 0),
    sleep: async (ms) => void slept.push(ms),
  };
  const sync = (request = {}, other = {}) =>
    syncTasks(files, { mode: "apply", repo: "o/r", ...request }, { ...access, ...other });
  return { ...stub, root, slept, sync, tasks: () => read(PATH) };
}

it("syncs both ways across pages, and then has nothing to do", async () => {
  const before =
    "- [x] Done (#1)\n- [] Issue #2: Linux\n- [ ] Merged (#3)\n- [ ] Known\n- [ ] New, like #1\n  why\n- [x] Old\n- [ ] Twin\n- [ ] Twin";
  const seeded = [
    issue(1, "Done"),
    issue(2, "Linux", "closed"),
    issue(3, "Merged", "closed", { pull_request: {} }),
    issue(4, "Known"),
  ];
  const { sync, tasks, issues, requests } = await setUp(before, seeded);
  const plan = await sync({ mode: "plan" });
  expect(plan.actions.map(({ action }) => action)).toEqual(["close", "tick", "link", "create", "create", "create"]);
  expect([tasks(), requests.map(({ method }) => method)]).toEqual([before, ["GET", "GET"]]);

  expect(await sync({ labels: ["todo"] })).toMatchObject({
    wrote: [PATH],
    remaining: 0,
    warnings: [expect.stringContaining("#3")],
  });
  expect(tasks()).toBe(
    "- [x] Done (#1)\n- [x] Issue #2: Linux\n- [ ] Merged (#3)\n- [ ] Known (#4)\n- [ ] New, like #1 (#5)\n  why\n- [x] Old\n- [ ] Twin (#6)\n- [ ] Twin (#7)",
  );
  expect([issues[0].state, issues[4]]).toMatchObject([
    "closed",
    { title: "New, like #1", body: expect.stringContaining("why"), labels: ["todo"] },
  ]);
  expect(await sync()).toMatchObject({ actions: [], wrote: [] });
});

it.each([
  ["UTF-8 with a BOM", (text) => Buffer.from(`\uFEFF${text}`)],
  ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["UTF-16, big-endian", (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
  ["Windows-1252", (text) => Buffer.from(text, "latin1")],
])("changes no other byte of a file in %s", async (_, encode) => {
  const { sync, root } = await setUp(encode("# É \r\n\t* [ ] Café  \r\n\n- [ ] B (#1)"), [issue(1, "B", "closed")]);
  await sync();
  expect(readFileSync(join(root, PATH))).toEqual(encode("# É \r\n\t* [ ] Café (#2)  \r\n\n- [x] B (#1)"));
});

it("recovers an issue whose answer was lost, even after it was renamed", async () => {
  const lose = ({ body, serve }) =>
    body?.title === "B" ? serve() && [502, {}, { message: `Bad gateway for ${TOKEN}` }] : undefined;
  const { sync, tasks, issues } = await setUp("- [ ] A\n- [ ] B\n- [ ] C", [], lose);
  const stopped = await sync();
  expect(stopped).toMatchObject({ remaining: 2, warnings: [expect.stringContaining("502")] });
  expect(JSON.stringify(stopped)).not.toContain(TOKEN);
  issues[1].title = "Renamed";
  await Promise.all([sync(), sync()]);
  expect([tasks(), issues.length]).toEqual(["- [ ] A (#1)\n- [ ] B (#2)\n- [ ] C (#3)", 3]);
});

it("recognises the key of the first release", async () => {
  const body = readFileSync(new URL("fixtures/issue-body-v1.txt", import.meta.url), "utf8");
  const { sync, tasks, issues } = await setUp("- [x] Ship", [issue(1, "Other words", "open", { body })]);
  await sync();
  expect([tasks(), issues[0].state]).toEqual(["- [x] Ship (#1)", "closed"]);
});

it("keeps an edit that is made while it works, and cuts a long title", async () => {
  const long = "x".repeat(300);
  const context = await setUp(
    `- [ ] ${long}`,
    [],
    ({ method }) => void (method === "POST" && writeFiles(context.root, { [PATH]: `Edited\n- [ ] ${long}` })),
  );
  await context.sync();
  expect([context.tasks(), context.issues[0].title.length]).toEqual([`Edited\n- [ ] ${long} (#1)`, 256]);
});

it.each([
  [[429, { "retry-after": "3" }, {}], 3_000],
  [[403, { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "1000000005" }, {}], 5_100],
])("waits as %j asks", async (answer, ms) => {
  const answers = [answer];
  const { sync, slept, issues } = await setUp("- [ ] A", [], ({ method }) =>
    method === "POST" ? answers.pop() : undefined,
  );
  await sync();
  expect([slept, issues.length]).toEqual([[ms], 1]);
});

it("spaces writes only on GitHub's own hosts", () => {
  expect(
    ["https://api.github.com", "https://api.acme.ghe.com", "https://git.example.com/api/v3"].map(writeGapMs),
  ).toEqual([1_000, 1_000, 0]);
});

it.each([
  [[403, {}, { message: "You have exceeded a secondary rate limit" }], "rate-limited", 1],
  [[429, { "retry-after": "1" }, {}], "rate-limited", 4],
  [[401, {}, { message: "Bad credentials" }], "github-error", 1],
  [[200, {}, "<html>"], "github-error", 1],
])("refuses after %j", async (answer, code, tries) => {
  const { sync, tasks, requests } = await setUp("- [ ] A", [], () => answer);
  await expect(sync()).rejects.toMatchObject({ code });
  expect([tasks(), requests.length]).toEqual(["- [ ] A", tries]);
});

it.each([
  [[{ resource: "Label", field: "name", code: "invalid", value: "a,b" }], 'name "a,b" invalid'],
  [[{ code: "custom", message: "title is too long" }, "and more"], "title is too long; and more"],
])("gives the cause of a 422, and does not advise the same call", async (errors, cause) => {
  const rejecting = ({ method }) =>
    method === "POST" ? [422, {}, { message: "Validation Failed", errors }] : undefined;
  await expect((await setUp("- [ ] A", [], rejecting)).sync()).rejects.toMatchObject({
    message: expect.stringMatching(new RegExp(`the issue "A" in .*Validation Failed \\(${cause}\\)`)),
    fix: expect.stringContaining("Correct the item"),
  });
});

it("follows a renamed repository, but sends nothing to another server", async () => {
  const other = await githubStub();
  for (const answer of [
    [307, { location: other.url }, {}],
    [200, { link: `<${other.url}/next>; rel="next"` }, []],
  ]) {
    await expect((await setUp("- [ ] A", [], () => answer)).sync()).rejects.toMatchObject({
      code: "github-unreachable",
    });
  }
  expect(other.requests).toEqual([]);
  const renamed = await setUp("- [ ] A", [], ({ url }) =>
    url.pathname.startsWith("/repos/") ? [307, { location: "/repositories/1/issues" }, {}] : undefined,
  );
  await renamed.sync();
  expect([renamed.tasks(), renamed.requests.at(-1).token]).toEqual(["- [ ] A (#1)", `token ${TOKEN}`]);
});

it("asks nothing of GitHub without a token, or with bad arguments", async () => {
  const { sync, requests } = await setUp("- [ ] A\n- [ ] B (#4)");
  expect(await sync({ mode: "plan" }, { token: "" })).toMatchObject({
    actions: [{ title: "A" }],
    warnings: [expect.stringContaining("no token")],
  });
  await expect(sync({}, { token: "" })).rejects.toMatchObject({ code: "token-needed" });
  await expect(sync({}, { token: "a\nb" })).rejects.toMatchObject({ code: "bad-token" });
  await expect(sync({}, { apiUrl: "nonsense" })).rejects.toMatchObject({ code: "bad-api-url" });
  await expect(sync({ repo: "o/.." })).rejects.toMatchObject({ code: "bad-repo" });
  await expect(sync({ docsPath: "none.md" })).rejects.toMatchObject({ code: "file-not-found" });
  expect(requests).toEqual([]);
});
