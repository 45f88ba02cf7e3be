import { type Files, Refusal } from "@plumbline/core/kernel";
import type { ListedResource, Resource } from "@plumbline/server-kit";
import type { Context } from "./context.js";

const GENERATED_FOLDER = "poml-output";
const WORKFLOW_FOLDERS = [".devin/workflows", ".windsurf/workflows"];
const LLMS_FULL = "llms-full.txt";
const MAX_LISTED = 1_000;

/** A file's text, if it really lies below the folder. */
async function textBelow(files: Files | undefined, folder: string, path: string): Promise<string | undefined> {
  if (!files) return undefined;
  try {
    const [base, real] = [await files.resolve(folder), await files.resolve(`${folder}/${path}`)];
    return base === "." || real.startsWith(`${base}/`) ? await files.readText(real) : undefined;
  } catch (error) {
    if (error instanceof Refusal && ["file-not-found", "not-a-file"].includes(error.code)) return undefined;
    throw error;
  }
}

/** Git often ignores these folders, and that should not hide them. */
async function namesBelow(files: Files | undefined, folder: string, ending: string): Promise<string[]> {
  const prefix = folder === "." ? "" : `${folder}/`;
  const paths = (await files?.glob([`${prefix}**/*${ending}`], { gitignore: false })) ?? [];
  return paths.map((path) => path.slice(prefix.length, path.length - ending.length));
}

function listed(scheme: string, names: readonly string[]): ListedResource[] {
  return [...new Set(names)]
    .slice(0, MAX_LISTED)
    .map((name) => ({ uri: `${scheme}://${name.split("/").map(encodeURIComponent).join("/")}`, name }));
}

export const resources: readonly Resource<Context>[] = [
  {
    uri: "poml-example://{name}",
    name: "POML examples",
    description: "Example prompts. Offered when POML_ENABLE_EXAMPLES=1.",
    mimeType: "text/plain",
    list: async (open) => listed("poml-example", await namesBelow((await open()).examples, ".", ".poml")),
    read: async ({ name = "" }, open) => textBelow((await open()).examples, ".", `${name.replace(/\.poml$/, "")}.poml`),
  },
  {
    uri: "gemini-adk://llms-full",
    name: "ADK documentation",
    description: `The project's ${LLMS_FULL}, if it has one.`,
    mimeType: "text/plain",
    async list(open) {
      const found = await (await (await open()).findFiles())?.stat(LLMS_FULL).catch(() => undefined);
      return found?.kind === "file" ? [{ uri: "gemini-adk://llms-full", name: LLMS_FULL }] : [];
    },
    read: async (_, open) => textBelow(await (await open()).findFiles(), ".", LLMS_FULL),
  },
  {
    uri: "windsurf-workflow://{name}",
    name: "Windsurf workflows",
    description: "The workflows in .devin/workflows and .windsurf/workflows, by name.",
    mimeType: "text/markdown",
    async list(open) {
      const files = await (await open()).findFiles();
      return listed(
        "windsurf-workflow",
        (await Promise.all(WORKFLOW_FOLDERS.map((folder) => namesBelow(files, folder, ".md")))).flat(),
      );
    },
    async read({ name = "" }, open) {
      const files = await (await open()).findFiles();
      const texts = await Promise.all(
        WORKFLOW_FOLDERS.map((folder) => textBelow(files, folder, `${name.replace(/\.md$/, "")}.md`)),
      );
      return texts.find((text) => text !== undefined);
    },
  },
  {
    uri: "poml-generated://{path}",
    name: "Generated prompts",
    description: `The files under ${GENERATED_FOLDER}/.`,
    mimeType: "text/plain",
    list: async (open) =>
      listed("poml-generated", await namesBelow(await (await open()).findFiles(), GENERATED_FOLDER, "")),
    read: async ({ path = "" }, open) => textBelow(await (await open()).findFiles(), GENERATED_FOLDER, path),
  },
  {
    uri: "poml-result://{id}",
    name: "Long prompts",
    description: "A prompt that was too long for a tool's result. The last 20 are kept until the server exits.",
    mimeType: "text/plain",
    read: async ({ id = "" }, open) => (await open()).longPrompts.get(id),
  },
];
