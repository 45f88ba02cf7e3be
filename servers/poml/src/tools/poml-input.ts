import { LIMITS } from "@plumbline/core/kernel";
import type { Diagnostic } from "@plumbline/core/poml";
import * as z from "zod";

export const PomlSource = z.string().max(LIMITS.pomlSourceBytes).optional().describe("POML text");
export const Variables = z.looseObject({}).optional().describe("Variables for {{ }}");

/** The engine loads on first use, so that listing the tools stays quick. */
export function engine(): Promise<typeof import("@plumbline/core/poml")> {
  return import("@plumbline/core/poml");
}

/** The form that editors and CI logs turn into a link. */
export function describeDiagnostic({ file, line, column, severity, message }: Diagnostic, aside = ""): string {
  return `${file}:${line}:${column}: ${severity}${aside}: ${message}`;
}
