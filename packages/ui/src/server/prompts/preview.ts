// The project's POML files, rendered with what a person types.
import { isSecretPath } from "@plumbline/core/evidence";
import { type Files, LIMITS, messageOf } from "@plumbline/core/kernel";
import * as z from "zod";
import { diffRows } from "../diff/rows.js";
import { endpoint } from "../endpoint.js";
import type { PomlEngine } from "../project.js";

const SHOWN_CHARS = 200_000;

/** A document can read other files into its text, and a link can give a secret another name. */
function withoutSecrets({ files, Refusal }: PomlEngine): Files {
  async function allowed(path: string): Promise<string> {
    const real = await files.resolve(path);
    if (!isSecretPath(real) && !real.split("/").includes(".git")) return real;
    throw new Refusal(
      "secret-file",
      `${real} may hold secrets, so the preview does not read it.`,
      "Render this document in a terminal.",
    );
  }
  return {
    ...files,
    readBytes: async (path, maxBytes) => files.readBytes(await allowed(path), maxBytes),
    readText: async (path, maxBytes) => files.readText(await allowed(path), maxBytes),
    async *readChunks(path) {
      yield* files.readChunks(await allowed(path));
    },
  };
}

export const PREVIEW_QUERIES = {
  pomlFiles: endpoint(z.object({}), async (_input, { worktrees }) => {
    const { kept, workspace } = await worktrees.find();
    return kept("poml", () => workspace.files.glob(["**/*.poml"], { exclude: ["**/node_modules/**"] }));
  }),

  preview: endpoint(
    z.object({ path: z.string().endsWith(".poml"), typed: z.record(z.string(), z.string()) }),
    async ({ path, typed }, { project }) => {
      const engine = await project.poml();
      const files = withoutSecrets(engine);
      const source = await files.readText(path, LIMITS.pomlSourceBytes);
      const { signatureOf, contextOf, lint, render, toText } = engine;
      const { summary, variables } = await signatureOf(source, { files, file: path });

      const context: Record<string, unknown> = {};
      const problems: { name: string; message: string }[] = [];
      for (const variable of variables) {
        const text = Object.hasOwn(typed, variable.name) ? typed[variable.name] : undefined;
        try {
          if (text?.trim()) Object.assign(context, contextOf([variable], { [variable.name]: text }));
        } catch (error) {
          problems.push({ name: variable.name, message: messageOf(error) });
        }
      }

      const options = { files, file: path, context, placeholders: true };
      const [{ diagnostics, tokens }, { messages }] = [await lint(source, options), await render(source, options)];
      const shown = messages.map((message) => {
        const text = toText({ messages: [message] });
        return { speaker: message.speaker, text: text.slice(0, SHOWN_CHARS), isCut: text.length > SHOWN_CHARS };
      });
      const lines = diffRows(source, source, { path, whole: true });
      return { path, summary, variables, problems, diagnostics, tokens, messages: shown, source: lines };
    },
  ),
};
