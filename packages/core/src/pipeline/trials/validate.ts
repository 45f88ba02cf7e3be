import { compilePattern, messageOf, nearest, Refusal } from "../../kernel/index.js";
import { fillKnown } from "../prompts/text-template.js";
import {
  ASSERTION_TYPES,
  type Assertion,
  checkOf,
  type PromptTest,
  takesList,
  testName,
  type Variables,
} from "./cases.js";
import { isRecord, listOf, parseJson } from "./values.js";

export const MAX_TESTS = 1_000;
const MAX_TRIALS = 5_000;
const MAX_ASSERTIONS = 20;
const MAX_PATTERN_CHARS = 1_000;
const MAX_CHARS = 5_000_000;

export function invalidTests(problem: string, fix = "Correct the tests and try again."): Refusal {
  return new Refusal("invalid-tests", `${problem}.`, `${fix} Nothing was run.`);
}

export function unknownType(place: string, type: string): Refusal {
  const supported = ASSERTION_TYPES.filter((each) => !each.startsWith("not-")).join(", ");
  const likely = nearest(type, ASSERTION_TYPES) ?? "";
  const isTypo = Math.abs(likely.length - type.length) <= 1 && likely.slice(0, 2) === type.slice(0, 2).toLowerCase();
  return invalidTests(
    `${place} has the assertion type ${JSON.stringify(type)}, which is not supported`,
    `${isTypo ? `Did you mean ${likely}? ` : ""}The types are ${supported}, each also with not- before it.`,
  );
}

async function schemaFault(value: string): Promise<string | undefined> {
  const schema = parseJson(value);
  if (!isRecord(schema)) return "a value that is no JSON Schema object";
  try {
    const { Validator } = await import("@cfworker/json-schema");
    new Validator(schema, "2020-12").validate({});
    return undefined;
  } catch (error) {
    return `a schema that cannot be used (${messageOf(error).split("\n")[0]})`;
  }
}

async function valueFault(assertion: Assertion): Promise<string | undefined> {
  const { value } = assertion;
  const check = checkOf(assertion);
  if (check === "is-json") return value ? schemaFault(value) : undefined;
  if (value === undefined || (value === "" && check !== "equals")) return "no value";
  if (takesList(assertion) && listOf(value).length === 0) return "an empty list";
  if (takesList(assertion) && listOf(value).includes("")) return "an empty item, which every output contains";
  if (check === "regex" && value.length > MAX_PATTERN_CHARS) return `a pattern of over ${MAX_PATTERN_CHARS} characters`;
  return undefined;
}

/** `place` names the test as its author knows it, such as by a file and a line. */
export async function validateTest({ assert }: PromptTest, place: string): Promise<void> {
  if (assert.length < 1 || assert.length > MAX_ASSERTIONS) {
    throw invalidTests(`${place} has ${assert.length} assertions; it needs 1 to ${MAX_ASSERTIONS}`);
  }
  for (const assertion of assert) {
    if (!ASSERTION_TYPES.includes(assertion.type)) throw unknownType(place, assertion.type);
    const fault = await valueFault(assertion);
    if (fault) throw invalidTests(`${place} gives ${assertion.type} ${fault}`);
    if (checkOf(assertion) !== "regex") continue;
    await compilePattern(assertion.value ?? "").catch((error: Refusal) => {
      throw new Refusal(error.code, `${place}: ${error.message}`, error.fix);
    });
  }
}

/** As in promptfoo, an expected value may use the test's variables. */
function withVariables(assertion: Assertion, vars: Variables | undefined): Assertion {
  const { value } = assertion;
  if (!vars || !value?.includes("{{") || checkOf(assertion) === "is-json") return assertion;
  const fill = (text: string): string => fillKnown(text, vars);
  return { ...assertion, value: takesList(assertion) ? JSON.stringify(listOf(value).map(fill)) : fill(value) };
}

/** The tests as they are run. Refuses what could not be checked later, before any worker's time is spent. */
export async function prepareTests(
  given: readonly PromptTest[],
  { repeats = 1, trim }: { repeats?: number | undefined; trim?: boolean | undefined },
): Promise<PromptTest[]> {
  const tests = given.map((test) => ({
    ...test,
    assert: test.assert.map((assertion) => withVariables(assertion, test.vars)),
    ...(trim && { trim }),
  }));
  if (tests.length > MAX_TESTS) {
    throw invalidTests(`There are ${tests.length} tests, and the limit is ${MAX_TESTS}`, "Split them.");
  }
  if (!Number.isInteger(repeats) || repeats < 1 || tests.length * repeats > MAX_TRIALS) {
    const problem = `${tests.length} tests cannot be repeated ${repeats} times: the limit is ${MAX_TRIALS} trials`;
    throw invalidTests(problem, "Use fewer repeats, and at least 1.");
  }
  if (JSON.stringify(tests).length > MAX_CHARS) {
    throw invalidTests(`The tests hold more than ${MAX_CHARS} characters in all`, "Split them.");
  }
  for (const [index, test] of tests.entries()) await validateTest(test, testName(test, index));
  return tests;
}
