// A real Chromium and a real `plumbline ui`, for test/outside and the benchmark.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { binaryPath } from "../../server-kit/test/support/launch.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export function launchBrowser() {
  const onPath = NAMES.flatMap((name) =>
    String(process.env.PATH)
      .split(delimiter)
      .map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROME_BIN ?? onPath.find((path) => fs.existsSync(path));
  if (!executablePath) throw new Error("Install Chromium, or name it in CHROME_BIN.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** `script` gives it a terminal, as a person's shell would. */
export async function startUi(
  cwd: string,
  { inTerminal = true, command = [process.execPath, binaryPath("cli")] } = {},
) {
  const words = [...command, "ui", "--no-open"];
  const line = `exec ${words.map((word) => `'${word}'`).join(" ")}`;
  const [program = "", ...args] = inTerminal ? ["script", "-qefc", line, "/dev/null"] : words;
  const child = spawn(program, args, { cwd });
  const kill = () => child.kill();
  process.once("exit", kill);
  const closed = once(child, "close").finally(() => process.off("exit", kill));
  let printed = "";
  const url = await new Promise<string>((resolve, reject) => {
    function read(chunk: Buffer) {
      printed += chunk;
      const [, found] = /(http:\S+)\s/.exec(printed) ?? [];
      if (found) resolve(found);
    }
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    closed.then(() => reject(new Error(`plumbline ui ended: ${printed}`)), reject);
  });
  async function stop() {
    if (child.exitCode === null) inTerminal ? child.stdin.write("\u0003") : child.kill("SIGINT");
    return (await closed)[0];
  }
  return { url, stop };
}

/** Axe's serious and critical findings on the page as it is. */
export async function axeFindings(page) {
  if (await page.evaluate("typeof axe === 'undefined'")) await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}
