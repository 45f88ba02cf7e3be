import type { Part, Prompt } from "@plumbline/core/poml";
import type { PromptMessage } from "@plumbline/server-kit";
import { engine } from "../tools/poml-input.js";

/** A client hands an image to its model, which refuses the whole request over any other type. */
const IMAGE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];

/** MCP's prompts have only the roles user and assistant, one part a message, and no place for a schema. */
export async function promptMessages({ messages, schema }: Prompt): Promise<PromptMessage[]> {
  const { toText } = await engine();

  function contentOf(piece: string | Part): PromptMessage["content"] {
    if (typeof piece === "string") return { type: "text", text: piece };
    if ("base64" in piece) {
      const { type: mimeType, base64: data } = piece;
      if (IMAGE_TYPES.includes(mimeType)) return { type: "image", data, mimeType };
      if (mimeType.startsWith("audio/")) return { type: "audio", data, mimeType };
      if (mimeType === "image/svg+xml") return { type: "text", text: fromBase64(data) };
    }
    return { type: "text", text: toText({ messages: [{ speaker: "human", content: [piece] }] }) };
  }

  const converted = messages.flatMap(({ speaker, content }) =>
    [content]
      .flat()
      .map((piece): PromptMessage => ({ role: speaker === "ai" ? "assistant" : "user", content: contentOf(piece) })),
  );
  if (!schema) return converted;
  const text = `Answer with JSON that fits this schema:\n\n${JSON.stringify(schema)}`;
  return [...converted, { role: "user", content: { type: "text", text } }];
}

function fromBase64(data: string): string {
  return new TextDecoder().decode(Uint8Array.from(atob(data), (char) => char.charCodeAt(0)));
}
