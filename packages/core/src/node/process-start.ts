import fs from "node:fs";
import { createRequire } from "node:module";

const START_TIME_FIELD = 19;

function fromProc(pid: number): string | undefined {
  const stat = fs.readFileSync(`/proc/${pid}/stat`, "utf8");
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return fields[0] === "Z" ? undefined : fields[START_TIME_FIELD];
}

function fromPs(pid: number): string | undefined {
  // Loaded here, because every server imports this folder and most never start a program.
  const { execFileSync }: typeof import("node:child_process") = createRequire(import.meta.url)("node:child_process");
  const env = { ...process.env, LC_ALL: "C", TZ: "UTC" };
  const line = execFileSync("ps", ["-o", "state=,lstart=", "-p", String(pid)], { encoding: "utf8", env });
  const [state = "", ...started] = line.trim().split(/\s+/);
  return state.startsWith("Z") ? undefined : started.join(" ");
}

/** When a process started, in the platform's own terms, or undefined once it has ended. Windows gives no time. */
export function startOfProcess(pid: number): string | undefined {
  try {
    if (process.platform === "win32") return process.kill(pid, 0) ? "" : undefined;
    return process.platform === "linux" ? fromProc(pid) : fromPs(pid);
  } catch {
    return undefined;
  }
}
