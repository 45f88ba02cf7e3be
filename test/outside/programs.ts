import { execFile, spawnSync } from "node:child_process";
import { join } from "node:path";
import { checkout } from "@plumbline/server-kit/testing";

export const outsideProgram = (name: string) => join(checkout, "test", "outside", "node_modules", ".bin", name);

/** Runs a program to its end, with no input. Throws, with its output, unless it exits with 0. */
export function run([program, ...args]: string[], { cwd, env = {} }: { cwd: string; env?: object }) {
  return new Promise<{ stdout: string; stderr: string }>((resolve, reject) => {
    const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 26 };
    const child = execFile(program, args, options, (error, stdout, stderr) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve({ stdout, stderr }),
    );
    child.stdin.end();
  });
}

const hasOwnNetwork = spawnSync("unshare", ["-Urn", "true"]).status === 0;

/** Where the system allows it, the program gets a network of its own that leads nowhere. */
export function offline(...words: string[]) {
  return hasOwnNetwork ? ["unshare", "-Urn", ...words] : words;
}
