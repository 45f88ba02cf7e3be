import { spawnSync } from "node:child_process";
import fs from "node:fs";

/** Each process with its parent and its group. */
function processTable(): number[][] {
  if (process.platform !== "linux") {
    const { stdout } = spawnSync("ps", ["-A", "-o", "pid=,ppid=,pgid="], { encoding: "utf8" });
    return (stdout ?? "").split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  }
  return fs.readdirSync("/proc").flatMap((name) => {
    try {
      if (!/^\d+$/.test(name)) return [];
      const stat = fs.readFileSync(`/proc/${name}/stat`, "utf8");
      const [, parent, group] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
      return [[name, parent, group].map(Number)];
    } catch {
      return [];
    }
  });
}

function kill(target: number): void {
  try {
    process.kill(target, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** Ends the group that `leader` leads, and the descendants that left it for a group of their own. */
export function killTree(leader: number): void {
  if (process.platform === "win32") {
    spawnSync("taskkill", ["/pid", String(leader), "/t", "/f"], { windowsHide: true });
    return;
  }
  const table = processTable();
  const doomed = new Set([leader]);
  for (const ancestor of doomed) {
    for (const [pid, parent, group] of table) if (pid && (parent === ancestor || group === ancestor)) doomed.add(pid);
  }
  kill(-leader);
  for (const pid of doomed) kill(pid);
}
