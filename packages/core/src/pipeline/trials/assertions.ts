import { compilePattern, cutText, LIMITS, Refusal } from "../../kernel/index.js";
import { ASSERTION_TYPES, type Assertion, type Check, type TestCase } from "./cases.js";

const MAX_TESTS = 30;
const MAX_ASSERTIONS = 20;
const MAX_PATTERN_CHARS = 1_000;

// As in promptfoo: nothing is trimmed, and a fenced JSON block is not JSON.
const HOLDS: Readonly<Record<Check, (output: string, value: string) => boolean | Promise<boolean>>> = {
  contains: (output, value) => output.includes(value),
  icontains: (output, value) => output.toLowerCase().includes(value.toLowerCase()),
  equals: (output, value) => output === value,
  regex: async (output, value) => (await compilePattern(value)).test(output),
  "is-json": isJson,
};

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function checkOf({ type }: Assertion): Check {
  return type.replace(/^not-/, "") as Check;
}

/** The assertions that the output fails, in words. */
export async function failedAssertions({ assert }: TestCase, output: string): Promise<string[]> {
  const failed: string[] = [];
  for (const assertion of assert) {
    const { type, value } = assertion;
    const named = value ? `${type}: ${cutText(value, 500)}` : type;
    try {
      if ((await HOLDS[checkOf(assertion)](output, value ?? "")) === type.startsWith("not-")) failed.push(named);
    } catch (error) {
      // Refusing the output would leave the run stuck on this trial.
      if (!(error instanceof Refusal)) throw error;
      failed.push(`${named} (undecided: the pattern backtracks too much on this output)`);
    }
  }
  return failed;
}

function faultOf(assertion: Assertion): string | undefined {
  const { type, value } = assertion;
  const check = checkOf(assertion);
  if (!ASSERTION_TYPES.includes(type)) return `has the type ${type}, which is none of ${ASSERTION_TYPES.join(", ")}`;
  if (check === "is-json") return value ? `gives ${type} a value, but JSON schemas are not checked` : undefined;
  if (value === undefined || (value === "" && check !== "equals")) return `needs a value for ${type}`;
  return check === "regex" && value.length > MAX_PATTERN_CHARS
    ? `has a pattern of over ${MAX_PATTERN_CHARS} characters`
    : undefined;
}

/** Refuses at the start what could not be checked later, before any worker's time is spent. */
export async function validateTests(tests: readonly TestCase[]): Promise<void> {
  const invalid = (problem: string): Refusal =>
    new Refusal("invalid-tests", `${problem}.`, "Correct the tests and call again. No run was started.");
  if (tests.length > MAX_TESTS) throw invalid(`There are ${tests.length} tests; a run takes at most ${MAX_TESTS}`);
  if (JSON.stringify(tests).length > LIMITS.textArgumentChars) {
    throw invalid(`The tests hold more than ${LIMITS.textArgumentChars} characters in all`);
  }
  for (const [index, { assert }] of tests.entries()) {
    if (assert.length < 1 || assert.length > MAX_ASSERTIONS) {
      throw invalid(`tests[${index}] has ${assert.length} assertions; it needs 1 to ${MAX_ASSERTIONS}`);
    }
    for (const [place, assertion] of assert.entries()) {
      const fault = faultOf(assertion);
      if (fault) throw invalid(`tests[${index}].assert[${place}] ${fault}`);
      if (checkOf(assertion) === "regex") await compilePattern(assertion.value ?? "");
    }
  }
}
