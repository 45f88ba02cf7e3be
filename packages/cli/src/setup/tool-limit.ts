import type { Client } from "./clients.js";

/** A warning when the client would not take this many tools. */
export function toolLimitWarning({ title, toolLimit }: Client, tools: number): string | undefined {
  if (toolLimit === undefined || tools <= toolLimit) return undefined;
  return `These servers offer ${tools} tools, and ${title}'s limit is ${toolLimit} across all its servers. Use fewer servers, or add --tools a,b to a server's arguments.`;
}
