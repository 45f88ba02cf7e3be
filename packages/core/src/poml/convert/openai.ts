import type { MediaPart, Message, Prompt } from "../types.js";
import { contentText, sortParts } from "./content.js";
import { isCommonImage, textForMisplaced, textInPlaceOf } from "./media.js";
import { type ParameterRules, parametersFor } from "./parameters.js";
import { type Report, UNREPORTED } from "./report.js";
import { checkedTool, openAiSchema } from "./schemas.js";

type Json = Record<string, unknown>;

const API = "OpenAI";
// A `tool` message needs a call's id, so plain text from that speaker goes in as the user's.
const ROLES = { system: "system", human: "user", ai: "assistant", tool: "user" } as const;
const AUDIO_FORMATS = new Map([
  ["audio/mpeg", "mp3"],
  ["audio/wav", "wav"],
]);

const PARAMETERS: ParameterRules = {
  api: API,
  types: {
    audio: "object",
    frequency_penalty: "number",
    logit_bias: "object",
    logprobs: "boolean",
    max_completion_tokens: "number",
    max_tokens: "number",
    metadata: "object",
    modalities: "list",
    model: "text",
    moderation: "object",
    n: "number",
    parallel_tool_calls: "boolean",
    prediction: "object",
    presence_penalty: "number",
    prompt_cache_key: "text",
    prompt_cache_options: "object",
    prompt_cache_retention: ["in_memory", "24h"],
    reasoning_effort: ["none", "minimal", "low", "medium", "high", "xhigh", "max"],
    response_format: "object",
    safety_identifier: "text",
    seed: "number",
    service_tier: ["auto", "default", "flex", "scale", "priority"],
    stop: "texts",
    store: "boolean",
    stream: "boolean",
    stream_options: "object",
    temperature: "number",
    tool_choice: "object",
    tools: "list",
    top_logprobs: "number",
    top_p: "number",
    user: "text",
    verbosity: ["low", "medium", "high"],
    web_search_options: "object",
  },
  otherNames: { max_output_tokens: "max_completion_tokens", stop_sequences: "stop" },
  shorthands: {
    response_format: (type) => (["text", "json_object"].includes(type) ? { type } : undefined),
    tool_choice(word) {
      if (word === "any") return "required";
      return ["none", "auto", "required"].includes(word) ? word : { type: "function", function: { name: word } };
    },
  },
};

/** The body of a Chat Completions request. */
export function toOpenAiChat({ messages, tools, schema, runtime }: Prompt): Json & { messages: Json[] } {
  return openAiBody({ messages, tools, schema, runtime }, UNREPORTED);
}

export function openAiBody({ messages, tools, schema, runtime }: Prompt, report: Report): Json & { messages: Json[] } {
  const converted = messages.flatMap((message) => convertMessage(message, report));
  if (converted.length === 0) report("unsupported-message", `${API} refuses a request with no message. Add one.`);
  const functions = tools?.map((tool) => {
    const { type, ...definition } = checkedTool(tool, API, report);
    return { type, function: definition };
  });
  const format = schema && { type: "json_schema", json_schema: { name: "schema", ...openAiSchema(schema, report) } };
  return {
    ...parametersFor(runtime, PARAMETERS, report),
    messages: converted,
    ...(functions && { tools: functions }),
    ...(format && { response_format: format }),
  };
}

function convertMessage(message: Message, report: Report): Json[] {
  const { said, calls, results } = sortParts(message);
  const converted: Json[] = results.map(({ id, content }) => {
    const pieces = sortParts({ speaker: "tool", content }).said;
    for (const piece of pieces) if (typeof piece !== "string") textForMisplaced(piece, API, report);
    return { role: "tool", content: contentText(content), tool_call_id: id };
  });
  if (said.length === 0 && calls.length === 0) return converted;

  const role = calls.length > 0 ? "assistant" : ROLES[message.speaker];
  const media = said.filter((piece) => typeof piece !== "string");
  if (role === "system" && media.length > 0) {
    // Only a user's message takes media.
    const texts = said.filter((piece) => typeof piece === "string");
    return [
      ...converted,
      ...convertMessage({ speaker: "system", content: texts }, report),
      ...convertMessage({ speaker: "human", content: media }, report),
    ];
  }
  const pieces = said.map((piece) =>
    typeof piece !== "string" && role === "assistant" ? textForMisplaced(piece, API, report) : piece,
  );
  const toolCalls = calls.map(({ id, name, content }) => ({
    id,
    type: "function",
    function: { name, arguments: JSON.stringify(content) },
  }));
  converted.push({
    role,
    ...(pieces.length > 0 && { content: convertContent(pieces, report) }),
    ...(calls.length > 0 && { tool_calls: toolCalls }),
  });
  return converted;
}

function convertContent(pieces: readonly (string | MediaPart)[], report: Report): string | Json[] {
  const [only] = pieces;
  return pieces.length === 1 && typeof only === "string" ? only : pieces.map((piece) => convertPiece(piece, report));
}

function convertPiece(piece: string | MediaPart, report: Report): Json {
  if (typeof piece === "string") return { type: "text", text: piece };
  const format = AUDIO_FORMATS.get(piece.type);
  if (format) return { type: "input_audio", input_audio: { data: piece.base64, format } };
  if (!isCommonImage(piece)) return { type: "text", text: textInPlaceOf(piece, API, report) };
  return { type: "image_url", image_url: { url: `data:${piece.type};base64,${piece.base64}` } };
}
