import type { Content, Message, Part, Prompt } from "../types.js";
import { isDictionary } from "../values.js";
import { isToolRequest, isToolResponse, piecesOf } from "./content.js";
import { isCommonImage, textForMisplaced, textInPlaceOf } from "./media.js";
import { type ParameterRules, parametersFor } from "./parameters.js";
import { type Report, UNREPORTED } from "./report.js";
import { anthropicSchema, checkedTool } from "./schemas.js";

type Json = Record<string, unknown>;

interface Turn {
  role: "user" | "assistant";
  pieces: (string | Part)[];
}

const API = "Anthropic";
/** The API needs a limit, and every model allows this one. */
const DEFAULT_MAX_TOKENS = 4_096;
/** Older models take these. The newest refuse them, and the SDK's types no longer have them. */
const SAMPLING = ["temperature", "top_k", "top_p"];

const PARAMETERS: ParameterRules = {
  api: API,
  types: {
    cache_control: "object",
    container: "text",
    diagnostics: "object",
    inference_geo: "text",
    max_tokens: "number",
    metadata: "object",
    model: "text",
    output_config: "object",
    service_tier: ["auto", "standard_only"],
    speed: ["standard", "fast"],
    stop_sequences: "texts",
    stream: "boolean",
    system: "text",
    temperature: "number",
    thinking: "object",
    tool_choice: "object",
    tools: "list",
    top_k: "number",
    top_p: "number",
  },
  otherNames: { max_completion_tokens: "max_tokens", max_output_tokens: "max_tokens", stop: "stop_sequences" },
  shorthands: {
    tool_choice(word) {
      if (word === "required") return { type: "any" };
      return ["none", "auto", "any"].includes(word) ? { type: word } : { type: "tool", name: word };
    },
  },
};

/** The body of a Messages API request. All system text goes in `system`, and a role's neighbouring turns merge. */
export function toAnthropic({ messages, tools, schema, runtime }: Prompt): Json & { messages: Json[] } {
  return anthropicBody({ messages, tools, schema, runtime }, UNREPORTED);
}

export function anthropicBody(
  { messages, tools, schema, runtime }: Prompt,
  report: Report,
): Json & { messages: Json[] } {
  const { system, turns } = conversationOf(messages, report);
  const parameters = parametersOf(runtime, report);
  const definitions = tools?.map((tool) => {
    const { type: _type, parameters: input_schema, ...named } = checkedTool(tool, API, report);
    return { ...named, input_schema };
  });
  const format = schema && { type: "json_schema", schema: anthropicSchema(schema, report) };
  return {
    ...parameters,
    ...(system && { system }),
    messages: turns.map(({ role, pieces }) => ({ role, content: convertContent(pieces, role, report) })),
    ...(definitions && { tools: definitions }),
    ...(format && { output_config: { ...Object(parameters.output_config), format } }),
  };
}

function parametersOf(runtime: Prompt["runtime"], report: Report): Json {
  const parameters = parametersFor(runtime, PARAMETERS, report);
  const { stop_sequences: stops, thinking } = parameters;
  if (stops !== undefined) parameters.stop_sequences = [stops].flat();
  if (parameters.max_tokens === undefined) {
    // Thinking counts toward the limit.
    const thinkingTokens = isDictionary(thinking) ? Number(thinking.budget_tokens) || 0 : 0;
    parameters.max_tokens = DEFAULT_MAX_TOKENS + thinkingTokens;
    const cause = `${API} needs a token limit, so max_tokens is ${parameters.max_tokens}.`;
    report("missing-parameter", `${cause} Set your own with <runtime max-tokens="…"/>.`, runtime);
  }
  const sampling = SAMPLING.filter((name) => name in parameters);
  if (sampling.length > 0) {
    const cause = `${API} has deprecated ${sampling.join(" and ")}, and its SDK's types no longer have that.`;
    report("unsupported-parameter", `${cause} It is sent as written; remove it unless your model takes it.`, runtime);
  }
  return parameters;
}

function conversationOf(messages: readonly Message[], report: Report): { system: string; turns: Turn[] } {
  const system: string[] = [];
  const turns: Turn[] = [];
  for (const { speaker, content } of messages) {
    for (const piece of piecesOf(content)) {
      // The API refuses blank text.
      if (typeof piece === "string" && piece.trim() === "") continue;
      const role = speaker === "ai" || isToolRequest(piece) ? "assistant" : "user";
      // `system` takes no images, so those go to the user's turn.
      if (speaker === "system" && typeof piece === "string") system.push(piece);
      else if (turns.at(-1)?.role === role) turns.at(-1)?.pieces.push(piece);
      else turns.push({ role, pieces: [piece] });
    }
  }
  const last = turns.at(-1);
  const ending = last?.role === "assistant" ? last.pieces.at(-1) : undefined;
  // It also refuses a space at the end of a reply that it is to continue.
  if (typeof ending === "string") last?.pieces.splice(-1, 1, ending.trimEnd());
  if (last) return { system: system.join("\n\n"), turns };

  const outcome = system.length > 0 ? "so the system text is sent as the user's" : "and this prompt is empty";
  report("unsupported-message", `${API} needs a message besides the system text, ${outcome}. Add a <human-msg>.`);
  return { system: "", turns: system.length > 0 ? [{ role: "user", pieces: [system.join("\n\n")] }] : [] };
}

function convertContent(content: Content, role: Turn["role"], report: Report): string | Json[] {
  const pieces = piecesOf(content);
  const [only] = pieces;
  if (pieces.length === 1 && typeof only === "string") return only;
  return pieces.map((piece) => convertPiece(piece, role, report));
}

function convertPiece(piece: string | Part, role: Turn["role"], report: Report): Json {
  if (typeof piece === "string") return { type: "text", text: piece };
  if (isToolRequest(piece)) return { type: "tool_use", id: piece.id, name: piece.name, input: piece.content };
  if (isToolResponse(piece)) {
    return { type: "tool_result", tool_use_id: piece.id, content: convertContent(piece.content, "user", report) };
  }
  if (!isCommonImage(piece)) return { type: "text", text: textInPlaceOf(piece, API, report) };
  if (role === "assistant") return { type: "text", text: textForMisplaced(piece, API, report) };
  return { type: "image", source: { type: "base64", media_type: piece.type, data: piece.base64 } };
}
