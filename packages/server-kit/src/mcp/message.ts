import { type JSONRPCMessage, JSONRPCMessageSchema } from "@modelcontextprotocol/sdk/types.js";
import { isRecord, parseJson } from "../arguments/coerce.js";

/** The JSON-RPC message that a value is, if any. */
export function messageIn(value: unknown): JSONRPCMessage | undefined {
  const message = JSONRPCMessageSchema.safeParse(value).data;
  if (message && "method" in message && message.params?.arguments !== undefined) {
    message.params.arguments = acceptedArguments(message.method, message.params.arguments);
  }
  return message;
}

/** The SDK turns loose arguments away before the kit can read them: it wants an object, and for a prompt one of texts. */
function acceptedArguments(method: string, given: unknown): unknown {
  const args = typeof given === "string" ? parseJson(given || "null") : given;
  if (args === null) return undefined;
  if (!isRecord(args)) return given;
  if (method !== "prompts/get") return args;
  const present = Object.entries(args).filter(([, value]) => value !== null);
  return Object.fromEntries(present.map(([name, value]) => [name, asText(value)]));
}

function asText(value: unknown): unknown {
  try {
    return typeof value === "string" ? value : JSON.stringify(value);
  } catch {
    // Nested too deep to write; the SDK refuses it.
    return value;
  }
}
