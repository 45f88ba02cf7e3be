import { type ChildProcess, spawn } from "node:child_process";
import { cutText } from "@plumbline/core/kernel";
import { type Prompt, toText } from "@plumbline/core/poml";
import type { Terminal } from "../commands/context.js";
import { type Backend, CallError } from "./backend.js";

const MAX_REPLY_CHARS = 1_000_000;
const SHOWN_ERROR_CHARS = 400;
/** The shell's codes for a command that it cannot run or find. */
const NOT_RUNNABLE = [126, 127];
const IS_WINDOWS = process.platform === "win32";

function promptText(prompt: Prompt): string {
  const schema = prompt.schema && `\n\nReply only with JSON that fits this schema:\n${JSON.stringify(prompt.schema)}`;
  return `${toText(prompt)}${schema ?? ""}`;
}

/** Ends the shell and all that it started. */
function kill({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (IS_WINDOWS) spawn("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
    else process.kill(-pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** A model behind a shell command. Each call is a new process, and the prompt goes only to its stdin. */
export function commandBackend(command: string, { cwd, env }: Pick<Terminal, "cwd" | "env">): Backend {
  return {
    name: `The worker ${JSON.stringify(cutText(command, 100))}`,
    advice: `Check that the command runs in a shell in ${cwd}.`,
    // The same words may name another script in another folder.
    identity: ["command", command, cwd],
    complete: (prompt, signal) =>
      new Promise((resolve, reject) => {
        const child = spawn(command, { cwd, env, shell: true, detached: !IS_WINDOWS, windowsHide: true });
        let stdout = "";
        let stderr = "";
        const fail = (error: CallError): void => {
          kill(child);
          reject(error);
        };
        const abort = (): void => fail(new CallError("transient", "it was stopped"));
        signal.addEventListener("abort", abort);

        child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
          stdout += chunk;
          if (stdout.length > MAX_REPLY_CHARS)
            fail(new CallError("rejected", `it printed over ${MAX_REPLY_CHARS} characters`));
        });
        child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
          stderr = (stderr + chunk).slice(-SHOWN_ERROR_CHARS);
        });
        // It may exit without reading its input; its exit code tells the story.
        child.stdin.on("error", () => {}).end(promptText(prompt));
        child.on("error", (error) => reject(new CallError("fatal", error.message)));
        child.on("close", (code, killedBy) => {
          signal.removeEventListener("abort", abort);
          // The line break that ends a program's output is no part of the reply.
          if (code === 0) return resolve({ text: stdout.replace(/\r?\n$/, "") });
          const said = stderr.trim() || stdout.trim().slice(-SHOWN_ERROR_CHARS);
          const message = `it ended with ${code === null ? killedBy : `exit code ${code}`}${said && `: ${said}`}`;
          reject(new CallError(NOT_RUNNABLE.includes(code ?? 0) ? "fatal" : "transient", message));
        });
      }),
  };
}
