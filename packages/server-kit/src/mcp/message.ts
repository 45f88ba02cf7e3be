import * as z from "zod";
import { isRecord, parseJson } from "../arguments/coerce.js";

// The SDKs' own schemas would do, but a message must be read before either SDK is loaded.
const jsonrpc = z.literal("2.0");
const Id = z.union([z.string(), z.int()]);
const Fields = z.looseObject({ _meta: z.looseObject({ progressToken: Id.optional() }).optional() });
const Failure = z.object({ code: z.int(), message: z.string(), data: z.unknown().optional() });
const MessageSchema = z.union([
  z.strictObject({ jsonrpc, id: Id, method: z.string(), params: Fields.optional() }),
  z.strictObject({ jsonrpc, method: z.string(), params: Fields.optional() }),
  z.strictObject({ jsonrpc, id: Id, result: Fields }),
  z.strictObject({ jsonrpc, id: Id.optional(), error: Failure }),
]);

export type Message = z.infer<typeof MessageSchema>;

const VERSION_KEY = "io.modelcontextprotocol/protocolVersion";
const FIRST_MODERN_REVISION = "2026-07-28";

/** Whether a message is of revision 2026-07-28 or later, by its own word or by its HTTP header. */
export function isModern(message: Message, versionHeader?: string | null): boolean {
  if (!("method" in message)) return false;
  if (message.params?._meta?.[VERSION_KEY] !== undefined) return true;
  return message.method !== "initialize" && versionHeader === FIRST_MODERN_REVISION;
}

/** The JSON-RPC message that a value is, if any. */
export function messageIn(value: unknown): Message | undefined {
  const message = MessageSchema.safeParse(value).data;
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
