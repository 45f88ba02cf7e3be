import { fileURLToPath } from "node:url";
import { Refusal } from "@plumbline/core/kernel";
import { sleep } from "@plumbline/core/orchestrator";

const START_WITHIN_MS = 40_000;
const LOOK_EVERY_MS = 25;

/** `Context.detach`. The child's stderr is read only until it has started, to say why it did not. */
export async function detach(
  args: readonly string[],
  options: { cwd: string; env: NodeJS.ProcessEnv },
  hasStarted: () => Promise<boolean>,
): Promise<void> {
  const { spawn } = await import("node:child_process");
  // Not `process.argv`: under `plumbline serve` that is another program.
  const binary = fileURLToPath(new URL("cli.js", import.meta.url));
  const child = spawn(process.execPath, [binary, ...args], {
    ...options,
    detached: true,
    windowsHide: true,
    stdio: ["ignore", "ignore", "pipe"],
  });
  let complaint = "";
  let hasEnded = false;
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    complaint = (complaint + text).slice(-2_000);
  });
  for (const event of ["close", "error"]) {
    child.on(event, () => {
      hasEnded = true;
    });
  }

  try {
    for (const deadline = Date.now() + START_WITHIN_MS; Date.now() < deadline; await sleep(LOOK_EVERY_MS)) {
      const wasOver = hasEnded;
      if (await hasStarted()) return;
      if (wasOver) break;
    }
    child.kill();
    const cause = complaint.trim().replace(/\s+/g, " ") || "it gave no reason.";
    throw new Refusal(
      "start-failed",
      `The background process did not start: ${cause}`,
      "Deal with that, and call again.",
    );
  } finally {
    child.stderr.destroy();
    child.unref();
  }
}
