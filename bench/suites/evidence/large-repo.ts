import { setTimeout as sleep } from "node:timers/promises";
import { git, tempRepo, writeFiles } from "../../harness/index.js";

const FILES = 20_000;
const FILES_PER_FOLDER = 50;
export const TEST = `import { test, expect } from "vitest";\ntest("adds", () => expect(1 + 2).toBe(3));\n`;

export const modulePath = (at: number): string => `src/part-${Math.floor(at / FILES_PER_FOLDER)}/module-${at}.ts`;
export const modules = (count: number, value: string): Record<string, string> =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [modulePath(at), `const value${at} = ${value};\n`]));

/** 20,000 files, with an edit of the user's and an ignored secret. */
export async function largeRepo(): Promise<string> {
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
  return root;
}
