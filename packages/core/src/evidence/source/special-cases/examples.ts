// Finds a test that uses given values: the input that the code singles out, and the answer that it gives.
import { isFixturePath, isTestPath, subjectOf } from "../../../project/paths/index.js";
import { allCode, type Code, languageOf } from "../../../syntax/index.js";
import { type CodeFile, parseText, type SourceChange } from "../change.js";
import { hasWord } from "../request.js";
import { isInlineTest, plainValue } from "../tree.js";

const MOST_TEST_FILES = 25;
const BETWEEN_NUMBERS = /(?<=\d)[-x×*_@ ](?=\d)/g;

/** One test, one table of rows, or a whole file of data. */
interface Unit {
  text: string;
  /** Undefined for data, where only the text is known. */
  values: Set<string> | undefined;
  isTest: boolean;
}

export interface TestFile {
  path: string;
  now: Unit[];
  before: Unit[];
  /** It names the file under test, or one of its functions. */
  isRelated: boolean;
}

export interface Example {
  path: string;
  /** It was there before the change, so the code was written with it in view. */
  isOld: boolean;
  hasAnswer: boolean;
}

function unitOf(code: Code, isTest: boolean): Unit {
  const literals = allCode(code).filter(({ kind }) => kind === "literal");
  return { text: code.node.text, values: new Set(literals.map(({ name }) => plainValue(name))), isTest };
}

/** A function that holds only calls with blocks, as `describe` does, is no unit itself. */
function unitsIn(code: Code): Unit[] {
  const isSuite = (part: Code): boolean => /^[\w.]*(describe|context|suite)\b/.test(part.node.text.slice(0, 40));
  if (code.kind === "block" || code.kind === "class") return code.parts.flatMap(unitsIn);
  if (code.kind === "call" && isSuite(code)) return code.parts.flatMap((part) => part.parts.flatMap(unitsIn));
  return [unitOf(code, code.kind === "function" || code.kind === "call")];
}

async function unitsOf(path: string, text: string | undefined): Promise<Unit[]> {
  if (!text) return [];
  if (!languageOf(path)) return [{ text, values: undefined, isTest: false }];
  const source = await parseText(path, text);
  if (!source) return [];
  if (isTestPath(path) || isFixturePath(path)) return unitsIn(source.code);
  const inline = allCode(source.code, (code) => !isInlineTest(code)).filter(isInlineTest);
  return inline.flatMap(unitsIn);
}

/** The pieces of a key that was built from several inputs, such as `"2,3"`. */
function piecesOf(value: string): string[] {
  return value.replace(BETWEEN_NUMBERS, ",").match(/-?\d+(\.\d+)?|\p{L}+/gu) ?? [];
}

function holds({ text, values }: Unit, value: string): boolean {
  if (!values) return hasWord(text, value);
  if (values.has(value)) return true;
  const pieces = piecesOf(value);
  const isJoined = /[,|:;[/>]/.test(value.replace(BETWEEN_NUMBERS, ","));
  if (pieces.length > 1 && isJoined && pieces.every((piece) => values.has(piece))) return true;
  if (/\d/.test(value) && /\D/.test(value) && [...values].some((whole) => hasWord(whole, value))) return true;
  // The code may look for a telling part of the input, or compare it in lower case.
  const part = value.toLowerCase();
  return part.length > 7 && /\W/.test(part) && [...values].some((whole) => whole.toLowerCase().includes(part));
}

/** The test files that may hold these values. */
export async function testFilesWith(
  change: SourceChange,
  file: CodeFile,
  values: readonly string[],
): Promise<TestFile[]> {
  const longest = (value: string): string => piecesOf(value).toSorted((a, b) => b.length - a.length)[0] ?? "";
  const found = await change.project.search([...new Set(values.map(longest))].filter(Boolean));
  const isNamesake = (path: string): boolean => subjectOf(path) === subjectOf(file.path);
  const changed = new Map(change.files.map((one) => [one.path, one]));
  const rank = (path: string): number => Number(isNamesake(path)) * 2 + Number(changed.has(path));
  const paths = found
    .filter((path) => isTestPath(path) || isFixturePath(path) || path === file.path)
    .toSorted((a, b) => rank(b) - rank(a))
    .slice(0, MOST_TEST_FILES);
  const tests: TestFile[] = [];
  for (const path of paths) {
    const text = await change.project.read(path);
    const isRelated = isNamesake(path) || file.functions.some(({ name }) => hasWord(text, name));
    const now = await unitsOf(path, text);
    const before = changed.has(path) ? await unitsOf(path, changed.get(path)?.before) : now;
    tests.push({ path, now, before, isRelated });
  }
  return tests;
}

export interface Sought {
  input: readonly string[];
  answer: readonly string[];
  /** A rare input counts wherever it stands. Another must stand in a test that calls one of `callees`. */
  isRare: boolean;
  callees: readonly string[];
}

/** The most telling one: an old example before a new one, and one with the answer before one without. */
export function exampleOf(tests: readonly TestFile[], { input, answer, isRare, callees }: Sought): Example | undefined {
  const isAbout = (unit: Unit): boolean => !unit.isTest || callees.some((name) => hasWord(unit.text, name));
  const examples = tests
    .filter(({ isRelated }) => isRelated || isRare)
    .flatMap(({ path, now, before }) => {
      const inUnits = (units: readonly Unit[], isOld: boolean): Example[] =>
        units
          .filter((unit) => (isRare || isAbout(unit)) && input.every((value) => holds(unit, value)))
          .map((unit) => {
            // Shared data is defined in one place and checked in another.
            const near = unit.isTest ? [unit] : units;
            return { path, isOld, hasAnswer: answer.every((value) => near.some((one) => holds(one, value))) };
          });
      const present = inUnits(now, false);
      return present.length > 0 ? [...inUnits(before, true), ...present] : [];
    });
  const weight = ({ isOld, hasAnswer }: Example): number => Number(hasAnswer) * 2 + Number(isOld);
  return examples.toSorted((a, b) => weight(b) - weight(a))[0];
}
