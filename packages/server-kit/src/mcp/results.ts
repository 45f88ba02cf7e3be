import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import type { Refusal } from "@plumbline/core/kernel";
import { refusalFields, refusalText } from "../app/refusals.js";
import type { ToolResult } from "../define/tool.js";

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
