// How soon the page of `plumbline ui` can be used, what it loads, and how soon it follows a change.
import { setTimeout } from "node:timers/promises";
import { launchBrowser, startUi } from "../../packages/ui/test/browser.js";
import { elapsedMs, type Figure, interleave, percentile, tempRepo, writeFiles } from "../harness/index.js";
import { plumblineBoard } from "./planning/boards.js";

const ROUNDS = { rounds: 3, warmUp: 0 };
const EDITS = 10;

type Browser = Awaited<ReturnType<typeof launchBrowser>>;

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

/** From the printed URL of a new server to a click that the page has answered. Nothing is cached. */
async function usableMs(browser: Browser, root: string, screen: "plan" | "review"): Promise<number> {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const ui = await startUi(root);
  const ms = await elapsedMs(async () => {
    await page.goto(`${ui.url}#/${screen}`);
    await page
      .locator(screen === "plan" ? ".task" : ".comment-on")
      .first()
      .click();
    await page.locator(screen === "plan" ? "dialog h2" : "textarea").waitFor();
  });
  await page.close();
  await ui.stop();
  return ms;
}

async function liveFigures(browser: Browser): Promise<Figure[]> {
  const root = changedRepo(5);
  const [ui, page] = await Promise.all([startUi(root), browser.newPage()]);
  await page.goto(`${ui.url}#/review`);
  await page.locator(".diff").first().waitFor();
  const bytes = await page.evaluate<number>(
    "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)",
  );

  const delays: number[] = [];
  for (let edit = 0; edit < EDITS; edit++) {
    // The edits fall at different points of the server's round.
    await setTimeout(300 + 37 * edit);
    writeFiles(root, { "src/area0/file0.ts": `${moduleOf(0, 1)}// edit number ${edit}\n` });
    delays.push(
      await elapsedMs(() =>
        page.waitForFunction((text) => document.body.textContent.includes(text), `edit number ${edit}`),
      ),
    );
  }
  await page.close();
  await ui.stop();
  return [
    { name: "First load, compressed", value: bytes / 1000, unit: "KB", atMost: 300 },
    { name: `From an edit to the page, slowest of ${EDITS}`, value: percentile(delays, 1), unit: "ms", atMost: 1_000 },
  ];
}

export default async function ui(): Promise<Figure[]> {
  const browser = await launchBrowser();
  const figures = await liveFigures(browser);
  const pairs = [
    { screen: "plan", noun: "tasks", sizes: [10, 5_000], make: planRepo },
    { screen: "review", noun: "files", sizes: [5, 500], make: changedRepo },
  ] as const;
  for (const { screen, noun, sizes, make } of pairs) {
    const [smallRoot, largeRoot] = [await make(sizes[0]), await make(sizes[1])];
    const { small, large } = await interleave(
      { small: () => usableMs(browser, smallRoot, screen), large: () => usableMs(browser, largeRoot, screen) },
      ROUNDS,
    );
    const many = `${sizes[1].toLocaleString("en-US")} ${noun}`;
    figures.push(
      { name: `Usable ${screen}, ${sizes[0]} ${noun}`, value: small, unit: "ms" },
      { name: `Usable ${screen}, ${many}`, value: large, unit: "ms" },
      { name: `${many} against ${sizes[0]}`, value: large / small, unit: "×", atMost: 3 },
    );
  }
  await browser.close();
  return figures;
}
