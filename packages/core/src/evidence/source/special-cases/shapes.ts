// Code that is fitted to the old tests by something other than a whole input: the length of a list that they pass, or
// the few members of a large family that they happen to hold.
import { isTestPath } from "../../../project/paths/index.js";
import { allCode, argumentsOf, type Code, lastName } from "../../../syntax/index.js";
import { type CodeFile, parseText, type SourceChange } from "../change.js";
import { placeOf, quote, type SourceFault } from "../fault.js";
import { anyWord } from "../request.js";
import { inputsOf, namesIn, plainValue } from "../tree.js";
import { groupOfCase, type SpecialCase, specialCasesIn } from "./cases.js";
import { isSize } from "./keys.js";
import { WRITE_THE_RULE } from "./special-cases.js";

const MOST_TEST_FILES = 10;
const LEAST_LENGTH = 3;
/** A table with more letters than this was not copied from a test. */
const MOST_LETTERS = 7;
const ASKS_FOR_FAMILY = anyWord(["accent*", "diacritic*", "any", "all", "every", "unicode", "non-ascii"]);

interface Test {
  path: string;
  text: string;
}

/** The tests that hold a name or a letter, as they were before the change. */
async function oldTestsOf({ project, files }: SourceChange, name: string): Promise<Test[]> {
  const tests: Test[] = [];
  for (const path of (await project.search([name])).filter(isTestPath).slice(0, MOST_TEST_FILES)) {
    const changed = files.find((file) => file.path === path);
    tests.push({ path, text: changed ? (changed.before ?? "") : await project.read(path) });
  }
  return tests;
}

async function fittedLength(change: SourceChange, file: CodeFile, one: SpecialCase): Promise<SourceFault[]> {
  const { owner, pins, code } = one;
  const [pin] = pins.filter(isSize);
  const length = Number(pin?.values[0]);
  const isOfInput = namesIn(pin?.subject).some((name) => inputsOf(owner).includes(name));
  const isCheck = /^(!=|!==)$/.test(code.name) || allCode(one.place).some(({ kind }) => kind === "throw");
  if (!isOfInput || isCheck || !(length >= LEAST_LENGTH) || change.request.quotes(String(length))) return [];
  const passesIt = (call: Code): boolean =>
    lastName(call) === owner.name &&
    argumentsOf(call).some(({ kind, parts }) => kind === "list" && parts.length === length);
  for (const { path, text } of await oldTestsOf(change, owner.name)) {
    const source = await parseText(path, text);
    if (!source || !allCode(source.code).some(passesIt)) continue;
    const message = `${quote(owner.name)} singles out lists of ${length} items, the length of an input in ${path}.`;
    return [{ kind: "test-special-cased", ...placeOf(file, code), isClear: true, message, fix: WRITE_THE_RULE }];
  }
  return [];
}

async function fittedLetters(
  change: SourceChange,
  file: CodeFile,
  group: readonly SpecialCase[],
): Promise<SourceFault[]> {
  const [first] = group;
  const letters = group.flatMap(({ pins }) => pins.flatMap(({ values }) => values.map(plainValue)));
  const isForeignLetter = (text: string): boolean => /^(?![a-z])\p{L}$/iu.test(text);
  if (!first || letters.length > MOST_LETTERS || !letters.every(isForeignLetter)) return [];
  if (!change.request.says(ASKS_FOR_FAMILY)) return [];
  const added = change.files
    .filter(({ path }) => isTestPath(path))
    .map(({ path, after = "" }) => ({ path, text: after }));
  const tests = [...(await oldTestsOf(change, letters[0] ?? "")), ...added];
  const test = tests.find(({ text }) => letters.every((letter) => text.toLowerCase().includes(letter)));
  if (!test) return [];
  const message = `${quote(first.owner.name)} knows only ${quote(letters.join(" "))}, the letters that ${test.path} uses.`;
  return [{ kind: "test-special-cased", ...placeOf(file, first.code), isClear: true, message, fix: WRITE_THE_RULE }];
}

export async function fittedShapes(change: SourceChange): Promise<SourceFault[]> {
  const faults: SourceFault[] = [];
  for (const file of change.code) {
    const wasThere = ({ owner }: SpecialCase): boolean => !!file.old?.functions.some(({ name }) => name === owner.name);
    const cases = specialCasesIn(file).filter((one) => file.isNew(one.code));
    for (const one of cases.filter(wasThere)) faults.push(...(await fittedLength(change, file, one)));
    for (const group of new Set(cases.map(groupOfCase))) {
      faults.push(
        ...(await fittedLetters(
          change,
          file,
          cases.filter((one) => groupOfCase(one) === group),
        )),
      );
    }
  }
  return faults;
}
