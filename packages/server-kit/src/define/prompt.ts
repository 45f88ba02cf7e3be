import type { z } from "zod";

type Texts = string | readonly string[];

export interface Prompt<Context, Input extends z.ZodObject = z.ZodObject> {
  readonly name: string;
  readonly description: string;
  readonly input: Input;
  /** Each text is one user message. */
  messages(args: z.output<Input>, open: () => Promise<Context>): Texts | Promise<Texts>;
}

export function definePrompt<Context, Input extends z.ZodObject>(prompt: Prompt<Context, Input>): Prompt<Context> {
  return prompt;
}
