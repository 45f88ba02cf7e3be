import type { Content, Part, Prompt } from "../types.js";
import { contentText, isToolRequest, isToolResponse, piecesOf, snakeCased } from "./content.js";

type Json = Record<string, unknown>;

const PARAMETER_NAMES = new Map([
  ["max_completion_tokens", "max_tokens"],
  ["max_output_tokens", "max_tokens"],
  ["stop", "stop_sequences"],
]);

/** The body of a Messages API request. All system text goes in `system`, and a role's neighbouring turns merge. */
export function toAnthropic({ messages, tools, schema, runtime }: Prompt): Json & { messages: Json[] } {
  const system: string[] = [];
  const turns: { role: string; pieces: (string | Part)[] }[] = [];
  for (const { speaker, content } of messages) {
    const role = speaker === "ai" ? "assistant" : "user";
    for (const piece of piecesOf(content)) {
      // `system` takes no images, so those go to the user's turn.
      if (speaker === "system" && typeof piece === "string") system.push(piece);
      else if (turns.at(-1)?.role === role) turns.at(-1)?.pieces.push(piece);
      else turns.push({ role, pieces: [piece] });
    }
  }
  const parameters = Object.entries(snakeCased(runtime)).map(([key, value]) => {
    const name = PARAMETER_NAMES.get(key) ?? key;
    return [name, name === "stop_sequences" ? [value].flat() : value];
  });
  return {
    ...Object.fromEntries(parameters),
    ...(system.length > 0 && { system: system.join("\n\n") }),
    messages: turns.map(({ role, pieces }) => ({ role, content: convertContent(pieces) })),
    ...(tools && {
      tools: tools.map(({ type: _type, parameters: input_schema, ...named }) => ({ ...named, input_schema })),
    }),
    ...(schema && { output_config: { format: { type: "json_schema", schema } } }),
  };
}

function convertContent(content: Content): string | Json[] {
  const pieces = piecesOf(content);
  const [only] = pieces;
  return pieces.length === 1 && typeof only === "string" ? only : pieces.map(convertPiece);
}

function convertPiece(piece: string | Part): Json {
  if (isToolRequest(piece)) return { type: "tool_use", id: piece.id, name: piece.name, input: piece.content };
  if (isToolResponse(piece))
    return { type: "tool_result", tool_use_id: piece.id, content: convertContent(piece.content) };
  // The API takes no audio.
  if (typeof piece === "string" || piece.type.startsWith("audio/")) return { type: "text", text: contentText([piece]) };
  return { type: "image", source: { type: "base64", media_type: piece.type, data: piece.base64 } };
}
