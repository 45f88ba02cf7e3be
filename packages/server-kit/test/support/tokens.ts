import { countTokens } from "gpt-tokenizer/encoding/o200k_base";

/** The most that each server's default tool list may cost. */
export const TOKEN_BUDGETS = {
  planning: 1_400,
  workflow: 2_000,
  pipeline: 2_200,
  promptpilot: 2_400,
  poml: 3_000,
  orchestrator: 1_000,
};

/** The o200k tokens of the tools' names, descriptions and input schemas, as JSON. */
export function toolListTokens(tools) {
  return countTokens(
    JSON.stringify(tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }))),
  );
}
