import type { z } from "zod";
import { type Files, messageOf, Refusal, type RefusalCode } from "../kernel/index.js";

export const FOLDER = ".promptpilot";

/** A file that people may edit; undefined when it is absent. A faulty one is refused with `code`, and left alone. */
export async function readJsonFile<Value>(
  files: Files,
  path: string,
  schema: z.ZodType<Value>,
  code: RefusalCode,
): Promise<Value | undefined> {
  if (!(await files.stat(path))) return undefined;
  const faulty = (problem: string): Refusal =>
    new Refusal(
      code,
      `${path} cannot be used: ${problem}. It was left as it is.`,
      "Correct the file, then call again.",
    );
  const text = await files.readText(path);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw faulty(`it is not valid JSON (${messageOf(error)})`);
  }
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  throw faulty(
    parsed.error.issues
      .slice(0, 5)
      .map(({ path: at, message }) => `${at.join(".") || "the file"}: ${message}`)
      .join("; "),
  );
}

export async function writeJsonFile(files: Files, path: string, value: unknown): Promise<void> {
  if (!(await files.stat(`${FOLDER}/.gitignore`))) await files.write(`${FOLDER}/.gitignore`, "*\n");
  await files.write(path, `${JSON.stringify(value, null, 2)}\n`, { overwrite: true });
}
