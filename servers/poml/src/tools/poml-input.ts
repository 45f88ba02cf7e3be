import { LIMITS, nearest, Refusal } from "@plumbline/core/kernel";
import type { Diagnostic } from "@plumbline/core/poml";
import { keepBlank } from "@plumbline/server-kit";
import * as z from "zod";

export const PomlSource = keepBlank(z.string().max(LIMITS.pomlSourceBytes)).optional().describe("POML text");
export const Variables = z
  .looseObject({})
  .optional()
  .describe("Variables for {{ }}. Defaults: NAME.context.json beside the file");
export const WarningCodes = z.array(z.string()).optional().describe("Warning codes to silence");

/** The engine loads on first use, so that listing the tools stays quick. */
export function engine(): Promise<typeof import("@plumbline/core/poml")> {
  return import("@plumbline/core/poml");
}

/** The codes, which may also come with commas between them. A misspelt one would silence nothing, so it is refused. */
export async function knownWarningCodes(given: readonly string[] = []): Promise<string[]> {
  const known = (await engine()).WARNING_CODES;
  const codes = given.flatMap((list) => list.split(/[\s,]+/)).filter(Boolean);
  const unknown = codes.find((code) => !known.includes(code));
  if (unknown === undefined) return codes;
  throw new Refusal(
    "invalid-arguments",
    `No warning has the code ${JSON.stringify(unknown)}. An error cannot be silenced.`,
    `Did you mean ${nearest(unknown, known)}? The codes are ${known.join(", ")}.`,
  );
}

/** The form that editors and CI logs turn into a link. */
export function describeDiagnostic({ file, line, column, severity, code, message }: Diagnostic, aside = ""): string {
  return `${file}:${line}:${column}: ${severity}${aside}: ${message} [${code}]`;
}
