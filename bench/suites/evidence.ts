import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { elapsedMs, type Figure, git, interleave, ours, startServer, tempRepo, writeFiles } from "../harness/index.js";

const FILES = 20_000;
const FILES_PER_FOLDER = 50;
const TEST = `import { test, expect } from "vitest";\ntest("adds", () => expect(1 + 2).toBe(3));\n`;

const modulePath = (at: number): string => `src/part-${Math.floor(at / FILES_PER_FOLDER)}/module-${at}.ts`;
const modules = (count: number, value: string): Record<string, string> =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [modulePath(at), `const value${at} = ${value};\n`]));

/** A whole `check_change_scope` call beside `git status`, on a dirty tree with ten edits and a new test case. */
export default async function evidence(): Promise<Figure[]> {
  const root = tempRepo({
    ...modules(FILES, "1"),
    "package.json": JSON.stringify({ name: "large", scripts: { test: "vitest run" } }),
    ".gitignore": ".env\n",
    "src/part-0/module-0.test.ts": TEST,
  });
  // Git rereads files that are as new as its index, which would make `git status` look slow.
  await sleep(2_000);
  git(root, "status");
  writeFiles(root, { ".env": "TOKEN=1\n", [modulePath(FILES - 1)]: "// The user's edit\n" });

  const server = await startServer(ours("promptpilot"), { cwd: root });
  await server.call("create_task_spec", { request: "Raise the values in part 0", allowedFiles: ["src/part-0/**"] });
  const check = async (): Promise<void> => {
    const { verdict, findings } = (await server.call("check_change_scope")) as { verdict: string; findings: unknown[] };
    if (verdict !== "within-scope" || findings.length !== 11)
      throw new Error(`${verdict}: ${JSON.stringify(findings)}`);
  };
  const edit = (round: number): void =>
    writeFiles(root, {
      ...modules(10, `${round} + 1`),
      "src/part-0/module-0.test.ts": `${TEST}test("round ${round}", () => expect(${round}).toBe(${round}));\n`,
    });
  const measure = async (state: string, before: (round: number) => void): Promise<Figure[]> => {
    const times = await interleave(
      {
        status: () => elapsedMs(() => promisify(execFile)("git", ["--no-optional-locks", "status"], { cwd: root })),
        scope: (round) => {
          before(round);
          return elapsedMs(check);
        },
      },
      { rounds: 15 },
    );
    const name = `scope check on 20,000 files, ${state} (${Math.round(times.scope)} ms; git status ${Math.round(times.status)} ms)`;
    return [{ name, value: times.scope / times.status, unit: "×", atMost: 4 }];
  };

  const uncommitted = await measure("edited before each call", edit);
  git(root, "commit", "-qam", "Raise the values");
  const committed = await measure("after a commit", () => {});
  await server.close();
  return [...uncommitted, ...committed];
}
