import type { MediaPart, Message, Prompt } from "../types.js";
import { contentText, sortParts } from "./content.js";

type Json = Record<string, unknown>;

/** Messages as LangChain's `messages_from_dict` takes them, with the schema, tools and runtime unchanged. */
export function toLangChain({
  messages,
  schema,
  tools,
  runtime,
}: Prompt): Omit<Prompt, "messages"> & { messages: Json[] } {
  return {
    messages: messages.flatMap(convertMessage),
    ...(schema && { schema }),
    ...(tools && { tools }),
    ...(runtime && { runtime }),
  };
}

function convertMessage(message: Message): Json[] {
  const { said, calls, results } = sortParts(message);
  const converted: Json[] = results.map(({ id, name, content }) => ({
    type: "tool",
    data: { content: contentText(content), tool_call_id: id, name },
  }));
  if (said.length === 0 && calls.length === 0) return converted;
  const [only = ""] = said;
  const content = said.length <= 1 && typeof only === "string" ? only : said.map(convertPiece);
  const toolCalls = calls.map(({ id, name, content: args }) => ({ id, name, args }));
  const type = calls.length > 0 ? "ai" : message.speaker === "tool" ? "human" : message.speaker;
  return [...converted, { type, data: { content, ...(calls.length > 0 && { tool_calls: toolCalls }) } }];
}

function convertPiece(piece: string | MediaPart): Json {
  if (typeof piece === "string") return { type: "text", text: piece };
  const type = piece.type.startsWith("audio/") ? "audio" : "image";
  return { type, source_type: "base64", data: piece.base64, mime_type: piece.type };
}
