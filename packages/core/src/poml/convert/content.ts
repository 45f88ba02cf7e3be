import type { Content, MediaPart, Message, Part, Prompt, ToolRequestPart, ToolResponsePart } from "../types.js";

export function piecesOf(content: Content): (string | Part)[] {
  return typeof content === "string" ? [content] : content;
}

export function isToolRequest(piece: string | Part): piece is ToolRequestPart {
  return typeof piece === "object" && piece.type === "application/vnd.poml.toolrequest";
}

export function isToolResponse(piece: string | Part): piece is ToolResponsePart {
  return typeof piece === "object" && piece.type === "application/vnd.poml.toolresponse";
}

/** Content as text, with a placeholder for each image or sound. */
export function contentText(content: Content): string {
  const pieceText = (piece: string | Part): string => {
    if (typeof piece === "string") return piece;
    if (isToolRequest(piece)) return `[call ${piece.id}: ${piece.name} ${JSON.stringify(piece.content)}]`;
    if (isToolResponse(piece)) return `[result of ${piece.id}: ${piece.name}]\n${contentText(piece.content)}`;
    return piece.alt ? `[${piece.type}: ${piece.alt}]` : `[${piece.type}]`;
  };
  return piecesOf(content).map(pieceText).join("\n\n");
}

/** A message's parts by kind, for APIs that keep calls and results apart from what is said. */
export function sortParts({ content }: Message): {
  said: (string | MediaPart)[];
  calls: ToolRequestPart[];
  results: ToolResponsePart[];
} {
  const pieces = piecesOf(content);
  const said = pieces.filter((piece): piece is string | MediaPart => !isToolRequest(piece) && !isToolResponse(piece));
  return { said, calls: pieces.filter(isToolRequest), results: pieces.filter(isToolResponse) };
}

/** One message gives just its text. Several each get a `===== speaker =====` line. */
export function toText({ messages }: Pick<Prompt, "messages">): string {
  const [only] = messages;
  if (only && messages.length === 1) return contentText(only.content);
  return messages.map(({ speaker, content }) => `===== ${speaker} =====\n\n${contentText(content)}`).join("\n\n");
}
