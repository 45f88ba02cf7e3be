// `plumbline ui` in a real Chromium, while the built servers change the state. UI_SCREENSHOTS names a folder for pictures.
import fs from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { tempFolder } from "@plumbline/server-kit/testing";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import * as run from "../../packages/cli/test/run/project.js";
import { axeFindings, launchBrowser, startUi } from "../../packages/ui/test/browser.js";
import { obstacles, READY } from "../verdict/project.js";
import { CART, CART_TEST, checkoutPlan, discountWork, promptRun, REQUEST, shop, worktreeOf } from "./ui-scene.js";

vi.setConfig({ testTimeout: 400_000 });

const MARKUP = `<img src=x onerror="document.title='ran'"></script><b>bold</b>`;
const WIDE = { width: 1280, height: 900 };
const LOOKS = [
  ["wide-light", WIDE, "light"],
  ["narrow-dark", { width: 375, height: 740 }, "dark"],
  ...(process.env.UI_SCREENSHOTS
    ? [
        ["wide-dark", WIDE, "dark"],
        ["narrow-light", { width: 375, height: 740 }, "light"],
      ]
    : []),
];

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

/** Fails the test on a script error, a breach of the page's policy, or a request to anywhere else. */
async function visit(url) {
  const page = await browser.newPage({ viewport: WIDE });
  const faults = [];
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.text().includes("Content Security") && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  onTestFinished(async ({ task }) => {
    if (task.result.state === "fail") await screenshot(page, "failed");
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return Object.assign(page, {
    sees: (text) => page.getByText(text).first().waitFor(),
    button: (name, within = page) => within.getByRole("button", { name, exact: true }),
    follow: (name) => page.getByRole("link", { name }).first().click(),
    card: (text) => page.locator(".finding", { hasText: text }),
  });
}

async function open(p, options?) {
  const ui = await startUi(p.root, options);
  onTestFinished(() => ui.stop());
  return Object.assign(await visit(ui.url), { ui });
}

async function screenshot(page, name) {
  const folder = process.env.UI_SCREENSHOTS;
  if (!folder) return;
  await page.evaluate("scrollTo(0, 0)");
  await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
}

/** In each look: no serious axe finding, and nothing beyond the screen's edge. */
async function inspect(page, name) {
  for (const [look, viewport, colorScheme] of LOOKS) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await screenshot(page, `${name}-${look}`);
    if (look.match(/wide-dark|narrow-light/)) continue;
    expect.soft(await axeFindings(page), `${name} ${look}`).toEqual([]);
    expect.soft(await page.evaluate("document.documentElement.scrollWidth"), `${name} ${look}`).toBe(viewport.width);
  }
  await page.setViewportSize(WIDE);
  await page.emulateMedia({ colorScheme: "light" });
}

test("an empty project says how to begin, follows the first edit, and says when the server is lost", async () => {
  const p = shop();
  const page = await open(p);
  const screens = {
    Review: "Nothing to review",
    Plan: "No plan yet",
    Prompts: "No prompts yet",
    Inbox: "plumbline setup",
  };
  for (const [screen, words] of Object.entries(screens)) {
    await page.follow(screen);
    await page.sees(words);
    await inspect(page, `empty-${screen}`);
  }
  p.replace(CART, "sums are exact", "totals are exact");
  await page.follow(/The change since/);
  await page.sees("totals");
  p.replace(CART, "totals are exact", "amounts are exact");
  await page.sees("amounts");
  expect(await page.ui.stop()).toBe(0);
  await page.sees("Lost the server");
  await page.sees("amounts");
  await inspect(page, "lost");
});

describe("the review", () => {
  test("shows the evidence on the diff, and what is decided there reaches the agent", async () => {
    const p = shop();
    await discountWork(p);
    vi.stubEnv("PLUMBLINE_EXPERIMENTS", "on");
    const page = await open(p);
    vi.unstubAllEnvs();
    await page.follow(REQUEST);
    await page.button("Run the checks").click();
    await page.sees("1 skipped");
    await page.button("Run the proof").click();
    await page.getByText("No proof yet").waitFor({ state: "detached", timeout: 300_000 });
    await page.locator(".mark", { hasText: "proven" }).first().waitFor();
    await page.locator("td.code", { hasText: "cents = 0" }).getByText("untested").waitFor();
    await inspect(page, "review");
    // The picture in the README.
    await page.button(CART).click();
    await page.getByRole("table", { name: `Changes to ${CART}` }).waitFor({ state: "detached" });
    await screenshot(page, "readme");
    await page.follow(/test\/cart.test.js:\d+/);
    const pinnedUnder = page.locator("tr.line:has(+ tr.notes)", { hasText: "test.skip" });
    await pinnedUnder.waitFor();
    await page.follow("Split");
    await page.reload();
    await expect.poll(() => pinnedUnder.locator("td.code").count(), { timeout: 60_000 }).toBe(2);
    await inspect(page, "review-split");
    await page.follow("Unified");

    await page.button("Reject", page.card("Marker added")).click();
    await page.keyboard.type("Keep this test");
    await page.keyboard.press("Control+Enter");
    await page.sees("The agent must undo it");
    await page.button("Approve", page.card("Out of scope")).click();
    await page.card("Out of scope").waitFor({ state: "detached" });

    await page.button("Comment on line 1", page.locator('[id="file-src/discount.js"]')).focus();
    for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    await page.keyboard.type("Round down,");
    // The agent goes on editing, and the form follows its line.
    p.replace("src/discount.js", "const CODES", "// Percent off.\nconst CODES");
    await page.sees("Percent off.");
    await page.keyboard.type(" as the till does");
    await page.keyboard.press("Control+Enter");
    await page.sees("Waits for the agent");
    await inspect(page, "review-decided");

    const { stderr } = await p.plumbline("gate");
    expect(stderr).toContain('src/discount.js:6: "Round down, as the till does"');
    expect(stderr).toContain("Keep this test");
    expect(obstacles((await p.review()).findings)).toEqual(expect.arrayContaining(["change-rejected", "comment"]));
    p.replace(CART_TEST, "test.skip", "test");
    p.replace("src/discount.js", "round", "floor");
    expect(obstacles((await p.review()).findings)).toEqual([]);
    await page.sees("Ready for human review");
  });

  test("refuses an approval of what has changed since, and then takes a group's", async () => {
    const p = shop();
    p.replace(CART_TEST, 'test("a price', 'test.skip("a price');
    p.replace(CART_TEST, 'test("an empty', 'test.skip("an empty');
    const page = await open(p);
    await page.follow(/The change since/);
    // The agent's edit lands between the click and its arrival.
    const overtake = (route) => {
      p.replace(CART_TEST, "900", "900 + 0");
      return route.continue();
    };
    await page.route("**/do/approve", overtake, { times: 1 });
    await page.button("Approve", page.card("an empty")).click();
    await page.sees("has changed since it was shown");
    await screenshot(page, "stale");
    expect((await p.verify("--depth read")).approved).toEqual([]);
    await page
      .getByRole("button", { name: /^Approve all/ })
      .first()
      .click();
    await page.sees("Ready for human review");
    expect((await p.verify("--depth read")).verdict).toBe(READY);
  });

  test("folds findings of one kind, so that they hide no other, and decides them together", async () => {
    const p = shop();
    await p.spec({ request: REQUEST, allowedFiles: [CART] });
    p.write(
      Object.fromEntries(Array.from({ length: 12 }, (_, at) => [`src/extra${at}.js`, `export default ${at};\n`])),
    );
    p.replace(CART_TEST, 'test("a price', 'test.skip("a price');
    const page = await open(p);
    await page.sees("Out of scope (12)");
    await page.sees(`Marker added: ${CART_TEST}`);
    await page.follow(REQUEST);
    await page.getByRole("link", { name: /Marker added/ }).waitFor();
    await page.getByRole("button", { name: /^Out of scope 12/ }).click();
    await page.getByRole("link", { name: /src\/extra11.js:1/ }).waitFor();
    await inspect(page, "review-folded");
    await page.button("Approve all 12").click();
    await page.sees("1 finding for a person to decide");
    expect(obstacles((await p.verify("--depth read")).findings)).toContain("marker-added");
  });

  test("shows markup as text, is read-only without a terminal, and is the same in one file", async () => {
    const p = shop();
    await p.spec({ request: `Add a label ${MARKUP}`, title: MARKUP, allowedFiles: [CART] });
    await p.task(MARKUP);
    p.write({
      "test/<b>.test.js": `throw new Error(${JSON.stringify(`<!-- ${MARKUP}`)}); // \u202e\n`,
      ".env": "PASSWORD=hunter2\n",
    });
    const file = join(tempFolder(), "report.html");
    const written = await p.plumbline("verify --format html");
    fs.writeFileSync(file, written.stdout);
    expect([written.exitCode, written.stdout.includes("hunter2")]).toEqual([1, false]);

    const live = await open(p, { inTerminal: false });
    await live.sees("Read-only");
    await live.follow("Plan");
    await live.locator(".task", { hasText: MARKUP }).waitFor();
    await live.follow("Review");
    for (const [name, page] of Object.entries({ "read-only": live, report: await visit(pathToFileURL(file).href) })) {
      await page.getByRole("heading", { name: MARKUP }).waitFor();
      await page.locator(".output", { hasText: "<b>bold</b>" }).waitFor();
      await page.sees("its content is never shown");
      await page.follow("<b>.test.js");
      await page.locator("td.code", { hasText: "<b>bold</b>" }).getByText("U+202E").waitFor();
      expect(await page.locator("img, b").count()).toBe(0);
      expect(await page.getByRole("button", { name: /Approve|Reject|Comment|Run the/ }).count()).toBe(0);
      expect(await page.content()).not.toContain("hunter2");
      await inspect(page, name);
    }
  });
});

test("the inbox gathers what waits in every worktree, and work goes on after an answer", async () => {
  const p = shop();
  const page = await open(p);
  await discountWork(p);
  await checkoutPlan(p);
  const asking = worktreeOf(p, "nav-bar");
  await asking.spec({ request: "Build a navigation bar that looks nice", allowedFiles: [] });
  const paused = worktreeOf(p, "rounding");
  await paused.workflow({
    task: "Round totals half to even",
    selectedPhases: ["WRITE_OR_REFACTOR"],
    userCheckpoints: { beforeMajorChanges: true },
  });
  await page.button("Let it go on").waitFor();
  await page.sees("2 decisions");
  await inspect(page, "inbox");

  await page.getByLabel("Your answer").first().fill("Minimal");
  await page.button("Answer").first().click();
  await page.button("Let it go on").click();
  await page.button("Let it go on").waitFor({ state: "detached" });
  await page.getByText('What does "nice"').waitFor({ state: "detached" });
  expect((await paused.call("workflow", "workflow_status")).status).toBe("active");
  expect(obstacles((await asking.review({ runChecks: false })).findings)).not.toContain("question-open");
});

test("the plan follows its agents, and a person adds, edits, moves and undoes under the same rules", async () => {
  const p = shop();
  const page = await open(p);
  await page.follow("Plan");
  const ids = await checkoutPlan(p);
  const column = (name) => page.getByRole("region", { name, exact: true });
  await column("In progress").getByText("agent-1").waitFor();
  await inspect(page, "plan");

  await page.follow("Add a task");
  await page.getByLabel("Title").fill("Write the release note");
  await page.getByLabel("Send the receipt by email").check();
  await page.getByLabel("Priority").selectOption("High");
  await inspect(page, "plan-add");
  await page.button("Add").click();
  const added = page.locator(".task", { hasText: "Write the release note" });
  await added.dragTo(column("Completed"));
  await page.sees("depends on unfinished work");
  await added.dragTo(column("Cancelled"));
  await column("Cancelled").getByText("Write the release note").waitFor();
  await page.button("Undo").click();
  await column("To do").getByText("Write the release note").click();
  await page.button("Edit").click();
  await page.getByLabel("Title").fill("Announce it");
  await page.button("Save").click();
  await page.getByRole("heading", { name: "Announce it" }).waitFor();
  expect(await p.call("planning", "get_tasks")).toContain("Announce it");
  await page.keyboard.press("Escape");

  await page.follow("Graph");
  await expect.poll(() => page.locator("path.edge").count()).toBe(6);
  await inspect(page, "plan-graph");
  await page.follow("Validate discount codes");
  await page.reload();
  await page.sees("Claimed by agent-1");
  await page.button("Completed").click();
  await page.sees('is held by "agent-1"');
  await inspect(page, "plan-task");
  await p.call("planning", "update_task_statuses", {
    agent: "agent-1",
    tasks: [{ task_id: ids[2], status: "failed", note: MARKUP }],
  });
  await page.sees(MARKUP);
});

test("a run's log is live, and a parked task goes back after a rejection and lands after an approval", async () => {
  const work = [["say", MARKUP], ["untilFile", "go"], run.SKIP_THE_TEST];
  // After a rejection the agent starts over, and so skips the second test too. Only then does it restore the first.
  const again = [
    ["git", "checkout", "main", "--", run.TEST_FILE],
    ["replace", run.TEST_FILE, 'test("there', 'test.skip("there'],
  ];
  const at = await run.project(run.TESTED, [run.task("Tidy the tests", [work, again])]);
  const page = await open({ root: at.cwd });
  const running = at.run("--wait", { target: "cli" });
  await page.follow("Plan");
  await page.follow("Tidy the tests");
  await page.locator(".output", { hasText: MARKUP }).waitFor();
  await page.sees("Agent at work");
  at.touch("go");
  await page.sees("Parked for you");
  await inspect(page, "plan-parked");
  await page.follow("Open the review");
  await page.button("Reject", page.card("stay within")).click();
  await page.getByLabel("Tell the agent why").fill("That one matters");
  await page.button("Send the rejection").click();
  await run.eventually(() => expect(at.calls()[1]?.prompt).toContain("That one matters"));

  await page.follow("Inbox");
  await page.sees("Parked task");
  await page.follow("Tidy the tests");
  await page.card("a first part").waitFor();
  await inspect(page, "review-parked");
  await page.button("Approve", page.card("a first part")).click();
  expect((await running).exitCode).toBe(0);
  await page.follow("Plan");
  await page.follow("Tidy the tests");
  await page.sees(at.git("rev-parse", "--short=7", run.BRANCH));
  await page.sees("Ready for review");
  await screenshot(page, "plan-landed");
});

test("a prompt run shows its chart, diff and tests, and a POML file its live preview", async () => {
  const p = shop();
  const page = await open(p);
  const run_id = await promptRun(p);
  await p.call("pipeline", "pipeline_pause", { run_id, reason: "Should refunds count as billing?" });
  await page.follow("Open the run");
  await expect
    .poll(() => page.locator(".chart .value").allTextContents(), { timeout: 60_000 })
    .toEqual(["1 of 4", "3 of 4", "4 of 4", "5", "7", "none"]);
  await page.follow("Fail");
  await page.sees("It is about payments.");
  await inspect(page, "prompts-run");
  await page.getByLabel("From").selectOption("Rewrite 1");
  await expect.poll(() => page.locator("td.code.removed").count(), { timeout: 60_000 }).toBe(0);
  await page.locator("td.code.added", { hasText: "one word" }).waitFor();
  await page.getByLabel("Your answer").fill("Yes");
  await page.button("Let it go on").click();
  await page.sees("Running");
  expect((await p.call("pipeline", "pipeline_status", { run_id })).status).toBe("active");

  p.write({
    "prompts/greet.poml": "<poml>\n  <role>You are a host.</role>\n  <task>Greet {{name}}.</task>\n</poml>\n",
  });
  await page.follow("greet.poml");
  await page.sees("No problems");
  await page.getByLabel("name").fill("Ada");
  await page.sees("Greet Ada.");
  p.replace("prompts/greet.poml", /role>/g, "rol>");
  await page.sees("greet.poml:2:");
  await page.reload();
  await page.sees("Greet Ada.");
  await page.sees(/\d+ tokens/);
  await inspect(page, "prompts-poml");
});
