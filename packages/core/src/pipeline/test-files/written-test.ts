import * as z from "zod";
import { nearest } from "../../kernel/index.js";
import { ASSERTION_TYPES, type Assertion, checkOf, isNegated, type PromptTest } from "../trials/cases.js";
import { invalidTests, unknownType } from "../trials/validate.js";
import { asText, isRecord } from "../trials/values.js";

/** One test as a file holds it, and where: such as "Line 4 of tests.csv". */
export interface WrittenTest {
  place: string;
  test: unknown;
}

/** Gives the text of the file that a `file://` value names, and any other text as it is. */
export type FileLoader = (value: string, place: string) => Promise<string>;

// Any other transform is JavaScript, which is never run.
const Trim = z.string().regex(/^\s*output\.trim\(\);?\s*$/, "is supported only as output.trim()");
const Text = z.unknown().transform(asText).optional();
const Ignored = z.unknown().optional();

// Strict, because an unknown field of promptfoo's, such as `threshold`, would change which tests pass.
const WrittenAssertion = z.strictObject({
  type: z.string(),
  value: Ignored,
  metric: Ignored,
  provider: Ignored,
  weight: z.number().positive("is supported only above 0").optional(),
});
const Test = z.strictObject({
  description: Text,
  input: Text,
  vars: z.record(z.string(), z.unknown()).nullish(),
  assert: z.array(WrittenAssertion).nullish(),
  trim: z.boolean().optional(),
  metadata: Ignored,
  options: z
    .strictObject({ transform: Trim.optional(), disableVarExpansion: z.boolean().optional(), provider: Ignored })
    .nullish(),
});

export type ParsedTest = z.infer<typeof Test>;

export function parseTest({ place, test }: WrittenTest): ParsedTest {
  if (!isRecord(test)) throw invalidTests(`${place} is not a test`, "Write each as an object with vars and assert.");
  // An unknown type explains the fields that come with it, so it is reported first.
  for (const assertion of Array.isArray(test.assert) ? test.assert.filter(isRecord) : []) {
    const { type } = assertion;
    if (typeof type === "string" && !ASSERTION_TYPES.some((each) => each === type)) throw unknownType(place, type);
  }
  const parsed = Test.safeParse(test);
  if (parsed.success) return parsed.data;

  const [issue] = parsed.error.issues;
  const path = issue?.path.join(".") ?? "";
  if (issue?.code !== "unrecognized_keys") throw invalidTests(`${place} has a wrong ${path}: ${issue?.message}`);
  const [key = ""] = issue.keys;
  const likely = nearest(key, Object.keys(Test.shape));
  const fix = path ? "Remove it." : `Variables go under vars, and checks under assert. Did you mean ${likely}?`;
  throw invalidTests(`${place} has the field ${path ? `${path}.` : ""}${key}, which is not supported`, fix);
}

/** `defaults` is a config's `defaultTest`. */
export function withDefaults(test: ParsedTest, defaults: ParsedTest): ParsedTest {
  return {
    ...test,
    trim: test.trim ?? defaults.trim,
    vars: { ...defaults.vars, ...test.vars },
    assert: [...(defaults.assert ?? []), ...(test.assert ?? [])],
    options: { ...defaults.options, ...test.options },
  };
}

async function toAssertion(
  written: { type: string; value?: unknown },
  load: (text: string) => Promise<string>,
): Promise<Assertion> {
  const assertion = { type: written.type } as Assertion;
  if (written.value === undefined || written.value === null) return assertion;
  // promptfoo compares an object with the output's JSON, whatever its layout.
  if (checkOf(assertion) === "equals" && typeof written.value === "object") {
    return { type: isNegated(assertion) ? "not-is-json" : "is-json", value: JSON.stringify({ const: written.value }) };
  }
  const value = typeof written.value === "string" ? await load(written.value) : asText(written.value);
  if (checkOf(assertion) !== "is-json" || !value) return { ...assertion, value };
  return { ...assertion, value: (await import("./yaml.js")).schemaAsJson(value) };
}

export async function toPromptTest(test: ParsedTest, place: string, loadFile: FileLoader): Promise<PromptTest> {
  const load = (text: string): Promise<string> => loadFile(text, place);
  const vars: [string, unknown][] = [];
  for (const [name, value] of Object.entries(test.vars ?? {})) {
    vars.push([name, typeof value === "string" ? await load(value) : value]);
  }
  const assert: Assertion[] = [];
  for (const written of test.assert ?? []) assert.push(await toAssertion(written, load));

  const { description, input } = test;
  const trim = test.trim || test.options?.transform !== undefined;
  return {
    ...(description && { description }),
    ...(input !== undefined && { input }),
    vars: Object.fromEntries(vars),
    assert,
    ...(trim && { trim }),
  };
}
