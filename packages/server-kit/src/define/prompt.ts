import type { z } from "zod";

export interface PromptMessage {
  role: "user" | "assistant";
  content: { type: "text"; text: string } | { type: "image" | "audio"; data: string; mimeType: string };
}

/** A string is one user message. */
type Messages = string | readonly (string | PromptMessage)[];

export interface Prompt<Context, Input extends z.ZodObject = z.ZodObject> {
  readonly name: string;
  readonly description: string;
  readonly input: Input;
  messages(args: z.output<Input>, open: () => Promise<Context>): Messages | Promise<Messages>;
}

export function definePrompt<Context, Input extends z.ZodObject>(prompt: Prompt<Context, Input>): Prompt<Context> {
  return prompt;
}
