import type { Refusal } from "@plumbline/core/kernel";
import { asRefusal, refusalFields, refusalText } from "../app/refusals.js";
import type { ToolResult } from "../define/tool.js";

export const ERROR_CODES = {
  parse: -32700,
  invalidRequest: -32600,
  invalidParams: -32602,
  internal: -32603,
  legacyResourceNotFound: -32002,
} as const;

export type CallResult = {
  content: { type: "text"; text: string }[];
  structuredContent?: Record<string, unknown>;
  isError?: true;
};

/** Some clients show a model only the text and others only the data, so each holds everything. */
export function toolResult(result: ToolResult): CallResult {
  if (typeof result === "string") return { content: [{ type: "text", text: result }] };
  return { content: [{ type: "text", text: JSON.stringify(result) }], structuredContent: { ...result } };
}

export function refusalResult(refusal: Refusal, asData: boolean): CallResult {
  return {
    isError: true,
    content: [{ type: "text", text: refusalText(refusal) }],
    ...(asData && { structuredContent: { error: refusalFields(refusal), ...refusal.details } }),
  };
}

/** Prompts and resources have no `isError`. The SDK sends the `code` and `data` of whatever is thrown. */
export function protocolError(error: unknown, notFound: number = ERROR_CODES.legacyResourceNotFound): never {
  const refusal = asRefusal(error);
  const codes: Record<string, number> = { "resource-not-found": notFound, "internal-error": ERROR_CODES.internal };
  const code = codes[refusal.code] ?? ERROR_CODES.invalidParams;
  throw Object.assign(new Error(refusalText(refusal)), { code, data: refusalFields(refusal) });
}
