// How soon the page of `plumbline ui` can be used, what it loads, and how soon it follows a change.
import { setTimeout } from "node:timers/promises";
import { launchBrowser, startUi } from "../../packages/ui/test/browser.js";
import { elapsedMs, type Figure, interleave, percentile, tempRepo, writeFiles } from "../harness/index.js";
import { plumblineBoard } from "./planning/boards.js";

const ROUNDS = { rounds: 3, warmUp: 0 };
const EDITS = 10;
const JUDGED = ".review:not(.judging)";

type Browser = Awaited<ReturnType<typeof launchBrowser>>;
type Page = Awaited<ReturnType<Browser["newPage"]>>;
type Screen = "plan" | "review";

function moduleOf(index: number, step: number): string {
  const functions = Array.from({ length: 12 }, (_, at) => {
    const added = at % 4 === 0 ? step : 0;
    return `export function part${index}x${at}(value: number): number {\n  return value * ${at} + ${added};\n}\n`;
  });
  return functions.join("\n");
}

function changedRepo(size: number): string {
  const tree = (step: number) =>
    Object.fromEntries(
      Array.from({ length: size }, (_, at) => [`src/area${at % 20}/file${at}.ts`, moduleOf(at, step)]),
    );
  const root = tempRepo(tree(0));
  writeFiles(root, tree(1));
  return root;
}

async function planRepo(size: number): Promise<string> {
  const board = await plumblineBoard(size, { chained: true });
  await board.close();
  return board.cwd;
}

/** A new tab and a new server, so that nothing is cached. */
async function onPage(browser: Browser, root: string, measure: (page: Page, url: string) => Promise<number>) {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const ui = await startUi(root);
  const value = await measure(page, ui.url);
  await page.close();
  await ui.stop();
  return value;
}

/** From the printed URL to a click that the page has answered: on a task, or on a line of the diff. */
function usableMs(browser: Browser, root: string, screen: Screen): Promise<number> {
  const [target, answer] = screen === "plan" ? [".task", "dialog h2"] : [".comment-on", "textarea"];
  return onPage(browser, root, (page, url) =>
    elapsedMs(async () => {
      await page.goto(`${url}#/${screen}`);
      await page.locator(target).first().click();
      await page.locator(answer).waitFor();
    }),
  );
}

/** From the printed URL of a new server to the verdict on the screen. */
function verdictMs(browser: Browser, root: string): Promise<number> {
  return onPage(browser, root, (page, url) =>
    elapsedMs(async () => {
      await page.goto(`${url}#/review`);
      await page.locator(JUDGED).waitFor();
    }),
  );
}

async function firstLoadKb(page: Page, url: string): Promise<number> {
  await page.goto(`${url}#/review`);
  await page.locator(".diff").first().waitFor();
  const sum = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)";
  return (await page.evaluate<number>(sum)) / 1000;
}

/** An edit does not wait for the verdict on the one before it. */
function slowestEditMs(browser: Browser, root: string): Promise<number> {
  return onPage(browser, root, async (page, url) => {
    await page.goto(`${url}#/review`);
    await page.locator(JUDGED).waitFor();
    const delays: number[] = [];
    for (let edit = 0; edit < EDITS; edit++) {
      // The edits fall at different points of the server's round.
      await setTimeout(300 + 37 * edit);
      const words = `edit number ${edit}`;
      writeFiles(root, { "src/area0/file0.ts": `${moduleOf(0, 1)}// ${words}\n` });
      const isShown = (text: string) => document.querySelector(".diff")?.textContent.includes(text);
      delays.push(await elapsedMs(() => page.waitForFunction(isShown, words)));
    }
    return percentile(delays, 1);
  });
}

/** The first size is the small one, which the others are held against. */
async function usableFigures(browser: Browser, screen: Screen, roots: Record<string, string>): Promise<Figure[]> {
  const contenders = Object.entries(roots).map(([size, root]) => [size, () => usableMs(browser, root, screen)]);
  const times = Object.entries(await interleave(Object.fromEntries(contenders), ROUNDS));
  const [[small, smallMs], ...larger] = times;
  return [
    ...times.map(([size, value]) => ({ name: `Usable ${screen}, ${size}`, value, unit: "ms" })),
    ...larger.map(([size, ms]) => ({ name: `${size} against ${small}`, value: ms / smallMs, unit: "×", atMost: 3 })),
  ];
}

export default async function ui(): Promise<Figure[]> {
  const browser = await launchBrowser();
  const plans = { "10 tasks": await planRepo(10), "5,000 tasks": await planRepo(5_000) };
  // The verdict reads the source of up to 400 files, so that size is the slowest to judge.
  const changes = { "5 files": changedRepo(5), "400 files": changedRepo(400), "500 files": changedRepo(500) };
  const loaded = await onPage(browser, changes["5 files"], firstLoadKb);
  const figures: Figure[] = [
    { name: "First load, compressed", value: loaded, unit: "KB", atMost: 300 },
    ...(await usableFigures(browser, "plan", plans)),
    ...(await usableFigures(browser, "review", changes)),
  ];
  for (const [size, root] of Object.entries(changes)) {
    figures.push({ name: `Verdict on the screen, ${size}`, value: await verdictMs(browser, root), unit: "ms" });
  }
  for (const [size, root] of Object.entries(changes)) {
    const name = `From an edit to the page, slowest of ${EDITS}, ${size}`;
    figures.push({ name, value: await slowestEditMs(browser, root), unit: "ms", atMost: 1_000 });
  }
  await browser.close();
  return figures;
}
