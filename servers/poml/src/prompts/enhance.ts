import { definePrompt, type Prompt } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, templates } from "../context.js";
import { Kind, Text } from "../fields.js";

const GUIDE = `Refine a brief into a POML prompt. Do not carry the brief out.

1. Keep the request word for word in <task>.
2. Add an <output-format> or a captioned part (<cp caption="Style">, "Include" or "Constraints") only where you can make it specific to this request. Add nothing that contradicts it.
3. Answer an open question only from the conversation or the project's files. Ask the user the rest; invent no facts.
4. In text, write < as #lt; and & as #amp;, and a literal {{ as #lbrace;#lbrace;. Multi-line text needs <p whiteSpace="pre">.
5. Check the result with lint_poml, then reply with the POML in one code block.`;

export const enhance: Prompt<Context> = definePrompt({
  name: "poml/enhance",
  description: "Refine a brief into a POML prompt.",
  input: z.object({
    user_request: Text.describe("The brief"),
    audience: Text,
    style: Text,
    target_language: Text,
    domain: Text,
    kind: Kind.describe(`One of: ${Kind.unwrap().options.join(", ")}`),
  }),
  async messages(request, open: () => Promise<Context>) {
    if (!request.user_request?.trim())
      return `${GUIDE}\n\nAsk the user for the brief, and get a first draft from enhance_prompt.`;
    const { findFiles, job } = await open();
    const { poml } = await (await templates()).enhancePrompt(await findFiles(), request, job);
    return `${GUIDE}\n\nThe brief:\n\n${request.user_request}\n\nStart from this draft:\n\n${poml}`;
  },
});
