import type { Skill } from "@plumbline/core/skills";
import type { Resource } from "@plumbline/server-kit";
import type { Context } from "./context.js";
import { assetUris, skillEntry } from "./results.js";
import { assetUri } from "./uris.js";

const MIME_TYPES = new Map([
  ["md", "text/markdown"],
  ["json", "application/json"],
  ["yaml", "application/yaml"],
  ["yml", "application/yaml"],
]);

function mimeTypeOf(path: string): string {
  return MIME_TYPES.get(path.replace(/.*\./, "").toLowerCase()) ?? "text/plain";
}

function typed(path: string, text: string | undefined): { text: string; mimeType: string } | undefined {
  return text === undefined ? undefined : { text, mimeType: mimeTypeOf(path) };
}

async function skillsOf(open: () => Promise<Context>): Promise<readonly Skill[]> {
  return (await (await open()).catalog()).skills;
}

// Every read is a look-up in the catalog or in a run's log. No part of a URI ever becomes a path.
export const resources: readonly Resource<Context>[] = [
  {
    uri: "promptzilla://catalog",
    name: "catalog",
    description: "Every skill, with the URIs of its files.",
    mimeType: "application/json",
    read: async (_, open) =>
      JSON.stringify({
        skills: (await skillsOf(open)).map((skill) => ({ ...skillEntry(skill), assets: assetUris(skill) })),
      }),
  },
  {
    uri: "promptzilla://skills/{name}",
    name: "skill",
    description: "A skill's exact SKILL.md.",
    mimeType: "text/markdown",
    list: async (open) => (await skillsOf(open)).map(skillEntry),
    read: async ({ name }, open) => (await skillsOf(open)).find((skill) => skill.name === name)?.text,
  },
  {
    uri: "promptzilla://assets/{skill}/{path}",
    name: "asset",
    description: "Another file in a skill's folder.",
    mimeType: "text/plain",
    list: async (open) =>
      (await skillsOf(open)).flatMap(({ name, assets }) =>
        [...assets.keys()].map((path) => ({
          uri: assetUri(name, path),
          name: `${name}/${path}`,
          mimeType: mimeTypeOf(path),
        })),
      ),
    read: async ({ skill, path = "" }, open) =>
      typed(path, (await skillsOf(open)).find(({ name }) => name === skill)?.assets.get(path)),
  },
  {
    uri: "promptzilla://runs/{run_id}/{file}",
    name: "run-file",
    description: "One of a run's artifacts, its run.json, or its open dispatch.json or dispatches.json.",
    mimeType: "text/markdown",
    read: async ({ run_id = "", file = "" }, open) =>
      typed(file, await (await (await open()).pipeline()).readFile(run_id, file)),
  },
];
