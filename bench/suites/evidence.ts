import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { elapsedMs, type Figure, git, interleave, ours, startServer, writeFiles } from "../harness/index.js";
import { largeRepo, modules, TEST } from "./evidence/large-repo.js";

/** A whole `check_change_scope` call beside `git status`, on a dirty tree with ten edits and a new test case. */
export default async function evidence(): Promise<Figure[]> {
  const root = await largeRepo();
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
