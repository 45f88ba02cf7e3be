import type { MediaPart, Message, Prompt } from "../types.js";
import { contentText, snakeCased, sortParts } from "./content.js";

type Json = Record<string, unknown>;

// A `tool` message needs a call's id, so plain text from that speaker goes in as the user's.
const ROLES = { system: "system", human: "user", ai: "assistant", tool: "user" } as const;
const AUDIO_FORMATS = new Map([
  ["audio/mpeg", "mp3"],
  ["audio/wav", "wav"],
]);

/** The body of a Chat Completions request. */
export function toOpenAiChat({ messages, tools, schema, runtime }: Prompt): Json & { messages: Json[] } {
  return {
    ...snakeCased(runtime),
    messages: messages.flatMap(convertMessage),
    ...(tools && { tools: tools.map(({ type, ...definition }) => ({ type, function: definition })) }),
    ...(schema && { response_format: { type: "json_schema", json_schema: { name: "schema", schema, strict: true } } }),
  };
}

function convertMessage(message: Message): Json[] {
  const { said, calls, results } = sortParts(message);
  const converted: Json[] = results.map(({ id, content }) => ({
    role: "tool",
    content: contentText(content),
    tool_call_id: id,
  }));
  if (said.length === 0 && calls.length === 0) return converted;
  const [only] = said;
  const toolCalls = calls.map(({ id, name, content }) => ({
    id,
    type: "function",
    function: { name, arguments: JSON.stringify(content) },
  }));
  converted.push({
    role: calls.length > 0 ? "assistant" : ROLES[message.speaker],
    ...(said.length > 0 && { content: said.length === 1 && typeof only === "string" ? only : said.map(convertPiece) }),
    ...(calls.length > 0 && { tool_calls: toolCalls }),
  });
  return converted;
}

function convertPiece(piece: string | MediaPart): Json {
  if (typeof piece === "string") return { type: "text", text: piece };
  const format = AUDIO_FORMATS.get(piece.type);
  if (format) return { type: "input_audio", input_audio: { data: piece.base64, format } };
  return { type: "image_url", image_url: { url: `data:${piece.type};base64,${piece.base64}` } };
}
