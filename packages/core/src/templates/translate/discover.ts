import { counted } from "../../kernel/counted.js";
import type { Files } from "../../kernel/index.js";
import { findFiles } from "../discovery.js";
import type { Job, Report } from "../job.js";
import { fewWarnings } from "../outputs.js";
import { findSources, type Source, type SourceSearch, sourceReader } from "./sources.js";

export interface Discovery extends Report {
  discovered: Omit<Source, "text">[];
  /** With those that are not listed. */
  total: number;
  suggestedGlobs?: string[];
}

const LIST_CHARS = 22_000;
const TOO_FEW = 3;
const TOO_MANY = 100;
const MAX_SUGGESTIONS = 8;
const SITE_NAMES = { mkdocs: "MkDocs", sphinx: "Sphinx", docusaurus: "Docusaurus" };

/** Globs by top folder and extension that cover the most of these files. */
function globsCovering(paths: readonly string[]): [glob: string, count: number][] {
  const counts = new Map<string, number>();
  for (const path of paths) {
    const [slash, dot] = [path.indexOf("/"), path.lastIndexOf(".")];
    if (dot <= path.lastIndexOf("/") + 1) continue;
    const glob = `${slash === -1 ? "" : `${path.slice(0, slash)}/**/`}*${path.slice(dot)}`;
    counts.set(glob, (counts.get(glob) ?? 0) + 1);
  }
  const isMarkdown = (glob: string): number => Number(/\.(mdx?|rst)$/.test(glob));
  return [...counts].sort(([a, inA], [b, inB]) => isMarkdown(b) - isMarkdown(a) || inB - inA).slice(0, MAX_SUGGESTIONS);
}

/** Globs to try when a search found too little or too much. */
export async function suggestGlobs(
  files: Files,
  found: readonly string[],
  job: Job,
): Promise<Pick<Discovery, "suggestedGlobs" | "notes">> {
  if (found.length >= TOO_FEW && found.length <= TOO_MANY) return { notes: [] };
  const tooMany = found.length > TOO_MANY;
  const globs = globsCovering(
    tooMany ? found : (await findFiles(files, { include: ["**"] }, job)).filter((path) => !found.includes(path)),
  );
  const examples = globs.map(([glob, count]) => `${glob} (${count})`).join(", ");
  if (globs.length === 0)
    return {
      suggestedGlobs: ["**/*.md"],
      notes: ["The project has no other text files that a glob such as **/*.md would find. Check root."],
    };
  const advice = tooMany
    ? "That is many. Narrow it with includeGlobs or excludeGlobs"
    : "To find more, pass includeGlobs";
  return { suggestedGlobs: globs.map(([glob]) => glob), notes: [`${advice}, such as ${examples}.`] };
}

/** Only the files that are listed get opened, so a large repository costs little more than its walk. */
export async function discoverSources(files: Files, search: SourceSearch, job: Job): Promise<Discovery> {
  const warnings: string[] = [];
  job.progress?.("Looking for files");
  const found = await findSources(files, search, warnings, job);
  const read = sourceReader(files, warnings);
  const discovered: Discovery["discovered"] = [];
  let [used, total] = [0, found.length];
  for (const path of found) {
    if (used > LIST_CHARS) break;
    const source = await read(path);
    if (source) {
      const { text: _, ...entry } = source;
      discovered.push(entry);
      used += JSON.stringify(entry).length + 1;
    } else total--;
  }
  const sites = [...new Set(discovered.flatMap(({ site }) => site ?? []))].map((site) => SITE_NAMES[site]);
  const { notes, ...suggested } = search.selections?.length ? { notes: [] } : await suggestGlobs(files, found, job);
  return {
    discovered,
    total,
    ...suggested,
    notes: [
      `Found ${counted(total, "file")}${discovered.length < total ? `; only the first ${discovered.length} are listed` : ""}.`,
      ...(sites.length > 0 ? [`Documentation sites: ${sites.join(", ")}.`] : []),
      ...notes,
      ...(total > 0 ? ['Next: mode "plan" previews the prompts, with selections to choose among the files.'] : []),
    ],
    warnings: fewWarnings(warnings),
  };
}
