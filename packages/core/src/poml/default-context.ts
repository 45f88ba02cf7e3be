import type { ParseError } from "jsonc-parser";
import type { Finding } from "./diagnostics.js";
import { LIMITS, messageOf, Refusal } from "./kernel.js";
import { textOfFile } from "./readers/bytes.js";
import { isUrl } from "./readers/paths.js";
import type { Session } from "./session.js";
import { type Dictionary, isDictionary, kindOf } from "./values.js";

export interface DefaultContext {
  readonly values: Readonly<Dictionary>;
  readonly findings: readonly Finding[];
}

const NONE: DefaultContext = { values: {}, findings: [] };
const POML_ENDING = /\.poml$/i;

/** What `NAME.context.json` beside `NAME.poml` holds. Comments and trailing commas are allowed. */
export async function readDefaultContext({ options, folder }: Session): Promise<DefaultContext> {
  const { file = "", files } = options;
  if (!files || !POML_ENDING.test(file) || isUrl(file)) return NONE;
  const path = file.replace(POML_ENDING, ".context.json");
  const failed = (code: string, message: string, text = "", offset = 0): DefaultContext => ({
    values: {},
    findings: [{ severity: "error", code, message, at: { source: { file: path, text }, offset } }],
  });

  let text: string;
  try {
    if (!(await folder.stat(path))) return NONE;
    text = textOfFile(await folder.readBytes(path, LIMITS.pomlSourceBytes), path);
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) return failed("failed", `${messageOf(thrown)}. Check the file.`);
    return failed(thrown.code, `${thrown.message} ${thrown.fix}`);
  }

  const { parse, printParseErrorCode } = await import("jsonc-parser");
  const errors: ParseError[] = [];
  let values: unknown;
  try {
    values = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  } catch {
    return failed("bad-json", "The default context is nested too deeply. Flatten it.");
  }
  const [error] = errors;
  if (error) {
    const cause = printParseErrorCode(error.error).replace(/(?<=.)[A-Z]/g, " $&");
    const fix = "Put keys and strings in double quotes, with commas between entries.";
    return failed(
      "bad-json",
      `The default context is not valid JSON: ${cause.toLowerCase()}. ${fix}`,
      text,
      error.offset,
    );
  }
  if (values === undefined) return NONE;
  if (isDictionary(values)) return { values, findings: [] };
  return failed("bad-json", `The default context is ${kindOf(values)}. Write an object, with a key for each variable.`);
}
