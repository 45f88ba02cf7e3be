import { compilePattern, cutText, messageOf, Refusal } from "../../kernel/index.js";
import { type Assertion, type Check, checkOf, isNegated, type PromptTest } from "./cases.js";
import { listOf, parseJson } from "./values.js";

type TextCheck = Exclude<Check, "llm-rubric" | "is-json">;

const includesAnyCase = (output: string, value: string): boolean => output.toLowerCase().includes(value.toLowerCase());

const HOLDS: Readonly<Record<TextCheck, (output: string, value: string) => boolean | Promise<boolean>>> = {
  contains: (output, value) => output.includes(value),
  icontains: includesAnyCase,
  equals: (output, value) => output === value,
  regex: async (output, value) => (await compilePattern(value)).test(output),
  "starts-with": (output, value) => output.startsWith(value),
  "contains-any": (output, value) => listOf(value).some((item) => output.includes(item)),
  "contains-all": (output, value) => listOf(value).every((item) => output.includes(item)),
  "icontains-any": (output, value) => listOf(value).some((item) => includesAnyCase(output, item)),
  "icontains-all": (output, value) => listOf(value).every((item) => includesAnyCase(output, item)),
};

/** An assertion in words, with what is known of why it failed. */
export function describeAssertion({ type, value }: Assertion, detail?: string): string {
  const named = value ? `${type}: ${cutText(value, 500)}` : type;
  return detail ? `${named} (${cutText(detail, 500)})` : named;
}

/** The assertions that the output fails, in words. Rubrics are left to a grader. */
export async function failedAssertions({ assert, trim }: PromptTest, output: string): Promise<string[]> {
  const checked = trim ? output.trim() : output;
  const failed: string[] = [];
  for (const assertion of assert) {
    const failure = await failureOf(assertion, checked);
    if (failure) failed.push(failure);
  }
  return failed;
}

async function failureOf(assertion: Assertion, output: string): Promise<string | undefined> {
  const check = checkOf(assertion);
  if (check === "llm-rubric") return undefined;
  try {
    const { holds, detail } =
      check === "is-json"
        ? await checkJson(output, assertion.value)
        : { holds: await HOLDS[check](output, assertion.value ?? ""), detail: undefined };
    return holds === isNegated(assertion) ? describeAssertion(assertion, detail) : undefined;
  } catch (error) {
    // Refusing the output would leave the run stuck on this trial.
    const cause = error instanceof Refusal ? "the pattern backtracks too much on this output" : messageOf(error);
    return describeAssertion(assertion, `undecided: ${cause}`);
  }
}

/** As in promptfoo, a fenced JSON block is not JSON. */
async function checkJson(output: string, schema: string | undefined): Promise<{ holds: boolean; detail?: string }> {
  const value = parseJson(output);
  if (!schema) return { holds: value !== undefined };
  if (value === undefined) return { holds: false, detail: "the output is not JSON" };
  // This validator compiles no code, which Workers forbid.
  const { Validator } = await import("@cfworker/json-schema");
  const { valid, errors } = new Validator(JSON.parse(schema), "2020-12").validate(value);
  const cause = errors.at(-1);
  return { holds: valid, detail: cause && `at ${cause.instanceLocation}: ${cause.error}` };
}
