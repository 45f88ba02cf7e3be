import { isTestPath } from "../../project/index.js";
import { type Code, languageOf, type SourceFile, signatureOf, type Test, testsIn } from "../../syntax/index.js";

export interface TestCase extends Test {
  file: string;
  /** Its code, less layout and its own name. */
  body: string;
}

export interface TestFile {
  source: SourceFile;
  cases: TestCase[];
}

export function mayHoldTests(path: string): boolean {
  const language = languageOf(path);
  return language === "rust" || (language !== undefined && isTestPath(path));
}

/** Rust's `mod tests;` is no test, but those in its file run only while the line stands. */
export function isModuleLine({ code }: Test): boolean {
  return code?.kind === "class";
}

export function readTests(source: SourceFile, helpers?: ReadonlyMap<string, Code>): TestFile {
  const cases = testsIn(source, helpers).map((test) => ({
    ...test,
    file: source.path,
    body: test.code && !isModuleLine(test) ? signatureOf(test.code.parts[0]) : "",
  }));
  return { source, cases };
}
