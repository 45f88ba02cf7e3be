import { type JSONRPCMessage, JSONRPCMessageSchema } from "@modelcontextprotocol/sdk/types.js";

/** The JSON-RPC message that a value is, if any. Some clients send `null` for omitted arguments. */
export function messageIn(value: unknown): JSONRPCMessage | undefined {
  const message = JSONRPCMessageSchema.safeParse(value).data;
  if (message && "method" in message && message.params?.arguments === null) message.params.arguments = undefined;
  return message;
}
