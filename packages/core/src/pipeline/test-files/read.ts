import { cutText, decodeText, type Files, looksBinary, messageOf, Refusal } from "../../kernel/index.js";
import { extensionOf } from "../prompts/source.js";
import type { PromptTest } from "../trials/cases.js";
import { invalidTests, MAX_TESTS, validateTest } from "../trials/validate.js";
import { isRecord } from "../trials/values.js";
import { readCsvTests } from "./csv.js";
import { type ParsedTest, parseTest, toPromptTest, type WrittenTest, withDefaults } from "./written-test.js";

const MAX_FILE_BYTES = 10 * 1024 * 1024;
const FILE_SCHEME = "file://";
/** promptfoo would run these, and use what they return. */
const SCRIPT = /\.(?:[cm]?[jt]s|py|rb)(?::\w+)?$/i;

interface Reader {
  files: Files;
  /** POML can loop and compute, so it gets lists and numbers as they are. */
  isPoml: boolean;
}

async function readText(files: Files, path: string): Promise<string> {
  const bytes = await files.readBytes(path, MAX_FILE_BYTES);
  if (looksBinary(bytes)) throw invalidTests(`${path} is not a text file`, "Save it as CSV, YAML or JSONL.");
  return decodeText(bytes).text.replace(/\r\n?/g, "\n");
}

function besideFile(path: string, reference: string): string {
  const target = reference.startsWith(FILE_SCHEME) ? reference.slice(FILE_SCHEME.length) : reference;
  return target.startsWith("/") ? target : path.replace(/[^/]*$/, "") + target;
}

async function loadValue(files: Files, path: string, value: string, place: string): Promise<string> {
  if (!value.startsWith(FILE_SCHEME)) return value;
  const shown = cutText(value, 200);
  if (SCRIPT.test(value))
    throw invalidTests(`${place} names the script ${shown}`, "Scripts are never run: write the value out.");
  const text = await readText(files, besideFile(path, value)).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.code, `${place} names ${shown}. ${error.message}`, error.fix);
  });
  return text.trim();
}

function readJsonLines(text: string, path: string): WrittenTest[] {
  return text.split("\n").flatMap((line, index) => {
    const place = `Line ${index + 1} of ${path}`;
    try {
      return line.trim() ? { place, test: JSON.parse(line) } : [];
    } catch (error) {
      throw invalidTests(`${place} is not JSON: ${messageOf(error)}`, "Write one whole test on each line.");
    }
  });
}

async function readYaml({ files, isPoml }: Reader, path: string): Promise<unknown> {
  return (await import("./yaml.js")).parseYaml(await readText(files, path), path, isPoml);
}

interface TestFile {
  path: string;
  entries: WrittenTest[];
  defaultTest?: unknown;
}

async function readTestFile(reader: Reader, path: string): Promise<TestFile> {
  const extension = extensionOf(path);
  if (!["csv", "tsv", "jsonl", "ndjson", "json", "yaml", "yml"].includes(extension)) {
    throw invalidTests(`${path} is no known kind of tests file`, "Save it as .csv, .tsv, .yaml, .json or .jsonl.");
  }
  const text = (): Promise<string> => readText(reader.files, path);
  if (extension === "csv" || extension === "tsv") return { path, entries: readCsvTests(await text(), path) };
  if (extension === "jsonl" || extension === "ndjson") return { path, entries: readJsonLines(await text(), path) };

  const content = await readYaml(reader, path);
  const config = isRecord(content) && "tests" in content ? content : { tests: content, defaultTest: undefined };
  if ("scenarios" in config)
    throw invalidTests(`${path} has scenarios, which are not supported`, "List the tests out.");
  const entries = [config.tests ?? []].flat().map((test, index) => ({ place: `Test ${index + 1} of ${path}`, test }));
  return { path, entries, defaultTest: config.defaultTest };
}

/** A promptfoo config may name other files of tests, among or in place of its own. */
async function withNamedFiles(reader: Reader, { path, entries }: TestFile): Promise<WrittenTest[]> {
  const all: WrittenTest[] = [];
  for (const entry of entries) {
    if (typeof entry.test !== "string" || !/\.\w+$/.test(entry.test)) {
      all.push(entry);
      continue;
    }
    const named = besideFile(path, entry.test);
    const paths = named.includes("*")
      ? await reader.files.glob([named.replace(/^\.\//, "")], { gitignore: false })
      : [named];
    if (paths.length === 0) throw invalidTests(`${entry.place} names ${entry.test}, which matches no file`);
    for (const each of paths) {
      for (const inner of (await readTestFile(reader, each)).entries) all.push(inner);
    }
  }
  return all;
}

function tooMany(path: string): Refusal {
  return invalidTests(`${path} holds more than ${MAX_TESTS} tests, which is the limit`, "Split it.");
}

/** As in promptfoo: one test for each combination of the items. */
function expandLists(test: ParsedTest, path: string): ParsedTest[] {
  let combinations = [test];
  for (const [name, value] of Object.entries(test.vars ?? {})) {
    if (!Array.isArray(value) || typeof value[0] !== "string") continue;
    if (combinations.length * value.length > MAX_TESTS) throw tooMany(path);
    combinations = combinations.flatMap((each) =>
      value.map((item) => ({ ...each, vars: { ...each.vars, [name]: item } })),
    );
  }
  return combinations;
}

/** The tests of a CSV, YAML, JSON or JSONL file in promptfoo's form, or of a whole promptfoo config. */
export async function readTests(files: Files, given: string, isPoml: boolean): Promise<PromptTest[]> {
  const reader = { files, isPoml };
  const path = await files.resolve(given);
  const file = await readTestFile(reader, path);
  const entries = await withNamedFiles(reader, file);
  if (entries.length === 0) throw invalidTests(`${path} holds no tests`, "Add some.");
  if (entries.length > MAX_TESTS) throw tooMany(path);
  const { defaultTest } = file;
  const written = typeof defaultTest === "string" ? await readYaml(reader, besideFile(path, defaultTest)) : defaultTest;
  const defaults = parseTest({ place: `The defaultTest of ${path}`, test: written ?? {} });

  const tests: PromptTest[] = [];
  for (const entry of entries) {
    const parsed = withDefaults(parseTest(entry), defaults);
    const keepsLists = isPoml || parsed.options?.disableVarExpansion;
    for (const each of keepsLists ? [parsed] : expandLists(parsed, path)) {
      const test = await toPromptTest(each, entry.place, (value, place) => loadValue(files, path, value, place));
      await validateTest(test, entry.place);
      if (tests.push(test) > MAX_TESTS) throw tooMany(path);
    }
  }
  return tests;
}
