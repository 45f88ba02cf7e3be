import { testCasesIn } from "../evidence/index.js";
import type { Files } from "../kernel/index.js";
import { isTestPath } from "../project/index.js";
import { sourceFiles } from "../project/source-files.js";

const SEPARATOR = / [>›] |::/;

export interface NamedTest {
  file: string;
  name: string;
  fullName: string;
  skipped: boolean;
}

/** A test's own name, without the file and suites that runners print before it. */
export function leafName(name: string): string {
  return name.split(SEPARATOR).at(-1)?.trim() ?? name;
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

/** A file or a suite before the name, as runners print them, tells namesakes apart. */
export function testsNamed(tests: readonly NamedTest[], wanted: string): NamedTest[] {
  const exact = tests.filter(({ name, fullName }) => name === wanted || fullName === wanted);
  if (exact.length > 0) return exact;
  const parts = wanted.split(SEPARATOR).map((part) => part.trim());
  const narrowed = (among: NamedTest[], fits: (test: NamedTest) => boolean): NamedTest[] =>
    among.some(fits) ? among.filter(fits) : among;
  const namesakes = tests.filter(({ name }) => leafName(name) === leafName(wanted));
  const inFile = narrowed(namesakes, ({ file }) => `/${file}`.endsWith(`/${parts[0]}`));
  return narrowed(inFile, ({ fullName }) => fullName.split(SEPARATOR).at(-2) === parts.at(-2));
}
