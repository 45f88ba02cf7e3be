import { testCasesIn } from "../evidence/index.js";
import type { Files } from "../kernel/index.js";
import { isTestPath } from "../project/index.js";
import { sourceFiles } from "../project/source-files.js";

export interface NamedTest {
  file: string;
  name: string;
  fullName: string;
  skipped: boolean;
}

/** A test's own name, without the file and suites that runners print before it. */
export function leafName(name: string): string {
  return (
    name
      .split(/ [>›] |::/)
      .at(-1)
      ?.trim() ?? name
  );
}

/** Every test case in the project. Rust keeps tests in its source files. */
export async function projectTests(files: Files): Promise<NamedTest[]> {
  const tests: NamedTest[] = [];
  for (const file of (await sourceFiles(files)).filter((path) => isTestPath(path) || path.endsWith(".rs"))) {
    const text = await files.readText(file).catch(() => "");
    for (const test of await testCasesIn(file, text)) tests.push({ file, ...test });
  }
  return tests;
}

export function testsNamed(tests: readonly NamedTest[], wanted: string): NamedTest[] {
  const exact = tests.filter(({ name, fullName }) => name === wanted || fullName === wanted);
  return exact.length > 0 ? exact : tests.filter(({ name }) => leafName(name) === leafName(wanted));
}
