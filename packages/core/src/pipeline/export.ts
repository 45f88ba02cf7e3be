import type { Prompt } from "../poml/index.js";
import { candidateAt, type Run } from "./machine/run.js";
import { loadPoml, openRenderer, renderOrRefuse } from "./prompts/render.js";
import { restoreSource } from "./prompts/snapshot.js";
import { frontMatterOf, type PomlLoader } from "./prompts/source.js";
import { promptfooConfig, withInputVariable, withNamedVariables } from "./trials/promptfoo.js";

/** promptfoo reads a prompt that is a JSON list of messages as a chat. */
async function asChat(prompt: Prompt, isPoml: boolean, poml: PomlLoader | undefined): Promise<string> {
  const messages = isPoml
    ? (await loadPoml(poml)).toOpenAiChat(prompt).messages
    : prompt.messages.map(({ speaker, content }) => ({ role: speaker === "human" ? "user" : speaker, content }));
  return JSON.stringify(messages);
}

/** A promptfoo config that sends what a candidate's trials were sent. */
export async function exportOf(run: Run, candidate: number, poml: PomlLoader | undefined): Promise<string> {
  const { tests, source, repeats } = run.start;
  const { text } = candidateAt(run, candidate);
  if (!source) return promptfooConfig(withInputVariable(text, tests), tests, repeats);

  const isPoml = source.format === "poml";
  const body = text.slice(frontMatterOf(text, source.format).length).trim();
  const named = isPoml ? undefined : withNamedVariables(body, tests);
  if (named) return promptfooConfig(named, tests, repeats);

  // promptfoo cannot fill this prompt itself, so each test carries its rendered messages.
  const prompts = await renderOrRefuse(await openRenderer(text, restoreSource(source), poml), tests, "The prompt");
  const vars = await Promise.all(prompts.map(async (prompt) => ({ messages: await asChat(prompt, isPoml, poml) })));
  return promptfooConfig({ template: "{{messages}}", vars }, tests, repeats);
}
