import { Refusal } from "../../kernel/index.js";
import type { Phase } from "./events.js";
import { ruleOf } from "./phases.js";

// Guidance stays under 500 tokens. The rest is for the server's own sentences, and for the estimate's error.
const CUSTOM_TOKENS = 340;

/** On the high side for ordinary text in any script. A real tokenizer would outweigh the whole server. */
function estimateTokens(text: string): number {
  const costOf = (character: string): number => {
    if (/[a-z ]/.test(character)) return 0.25;
    if (character.length > 1) return 3;
    return character < "\u0800" ? 0.5 : 1;
  };
  return [...text].reduce((sum, character) => sum + costOf(character), 0);
}

export function assertBrief(phase: Phase): void {
  const { work, output } = ruleOf(phase);
  // Guidance gives the name twice: as its heading, and in the call.
  const tokens = estimateTokens(`${phase.name} ${work} ${phase.name} ${output}`);
  if (tokens <= CUSTOM_TOKENS) return;
  const excess = Math.ceil(100 * (1 - CUSTOM_TOKENS / tokens));
  throw new Refusal(
    "guidance-too-long",
    `The guidance and required fields of ${phase.name} would not fit in a reply's 500 tokens of guidance.`,
    `Shorten them by ${excess}% or more. Put the details in a file that the guidance names, or split the phase.`,
  );
}
