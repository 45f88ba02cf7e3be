import { type CallToolResult, ErrorCode } from "@modelcontextprotocol/sdk/types.js";
import type { Refusal } from "@plumbline/core/kernel";
import { asRefusal, refusalFields, refusalText } from "../app/refusals.js";
import type { ToolResult } from "../define/tool.js";

const ERROR_CODES: Readonly<Record<string, number>> = {
  "resource-not-found": -32002,
  "internal-error": ErrorCode.InternalError,
};

/** Some clients show a model only the text and others only the data, so each holds everything. */
export function toolResult(result: ToolResult): CallToolResult {
  if (typeof result === "string") return { content: [{ type: "text", text: result }] };
  return { content: [{ type: "text", text: JSON.stringify(result) }], structuredContent: { ...result } };
}

export function refusalResult(refusal: Refusal, asData: boolean): CallToolResult {
  return {
    isError: true,
    content: [{ type: "text", text: refusalText(refusal) }],
    ...(asData && { structuredContent: { error: refusalFields(refusal), ...refusal.details } }),
  };
}

/** Prompts and resources have no `isError`. The SDK sends the `code` and `data` of whatever is thrown. */
export function protocolError(error: unknown): never {
  const refusal = asRefusal(error);
  const code = ERROR_CODES[refusal.code] ?? ErrorCode.InvalidParams;
  throw Object.assign(new Error(refusalText(refusal)), { code, data: refusalFields(refusal) });
}
