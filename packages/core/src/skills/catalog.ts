import { cutText, foldName, nearest, Refusal, utf16Encoding } from "../kernel/index.js";
import {
  BUNDLED_SKILL_NAMES,
  type Catalog,
  MAX_SKILL_FILE_BYTES,
  SKILL_FILE,
  type Skill,
  type SkillFiles,
  type SkillMatch,
} from "./skill.js";

const NAME = /^(?=.{1,64}$)[\p{Ll}\p{Lo}\p{N}]+(?:-[\p{Ll}\p{Lo}\p{N}]+)*$/u;
const MAX_DESCRIPTION_CHARS = 1_024;
const LISTED_PROBLEMS = 20;

interface Report {
  problems: string[];
  warnings: string[];
}

export function invalidCatalog(problems: readonly string[]): Refusal {
  const more = problems.length > LISTED_PROBLEMS ? [`and ${problems.length - LISTED_PROBLEMS} more`] : [];
  return new Refusal(
    "invalid-catalog",
    `The skill catalog cannot be used:\n- ${[...problems.slice(0, LISTED_PROBLEMS), ...more].join("\n- ")}`,
    `Mend or remove what is listed. A skill is a folder with a ${SKILL_FILE} and other UTF-8 text files.`,
    { problems },
  );
}

export function oversized(path: string): string {
  return `${path} is too large: the limit is ${MAX_SKILL_FILE_BYTES} bytes`;
}

/** A catalog from files in memory. Any of the five bundled skills that it lacks is taken from `fallback`. */
export async function buildCatalog(files: SkillFiles, fallback?: Catalog): Promise<Catalog> {
  const report: Report = { problems: [], warnings: [] };
  const folders = Object.keys(files).flatMap((path) => /^([^/]+)\/SKILL\.md$/.exec(path)?.[1] ?? []);
  const byName = new Map<string, Skill>();
  for (const folder of folders.sort()) {
    const skill = await readSkill(folder, files, report);
    if (skill && byName.has(skill.name)) report.problems.push(`${folder} is a second skill named ${skill.name}`);
    else if (skill) byName.set(skill.name, skill);
  }
  if (folders.length === 0) report.problems.push(`no folder in it holds a ${SKILL_FILE}`);
  if (report.problems.length > 0) throw invalidCatalog(report.problems);

  for (const name of BUNDLED_SKILL_NAMES) if (fallback && !byName.has(name)) byName.set(name, fallback.get(name));
  const skills = [...byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  let rank: ((query: string) => SkillMatch[]) | undefined;
  return {
    skills,
    warnings: report.warnings,
    get(name) {
      const skill = byName.get(name) ?? skills.find((other) => foldName(other.name) === foldName(name));
      if (skill) return skill;
      throw new Refusal(
        "unknown-skill",
        `There is no skill named ${JSON.stringify(cutText(name, 100))}.`,
        `The nearest name is ${nearest(name, byName.keys())}; list_skills gives them all.`,
      );
    },
    async search(query, limit = 5) {
      rank ??= (await import("./search.js")).indexSkills(skills);
      return rank(query).slice(0, limit);
    },
  };
}

async function readSkill(folder: string, files: SkillFiles, report: Report): Promise<Skill | undefined> {
  const assets = new Map<string, string>();
  for (const [path, content] of Object.entries(files)) {
    const text = path.startsWith(`${folder}/`) ? decode(path, content, report) : undefined;
    if (text !== undefined) assets.set(path.slice(folder.length + 1), text);
  }
  const text = assets.get(SKILL_FILE);
  if (text === undefined) return undefined;
  assets.delete(SKILL_FILE);

  const place = `${folder}/${SKILL_FILE}`;
  const fault = (problem: string): undefined => void report.problems.push(`${place} ${problem}`);
  const header = (await import("./front-matter.js")).readFrontMatter(text);
  if (!header) return fault("does not start with front matter between two --- lines");
  const { name = folder, description, body } = header;
  if (!NAME.test(name)) return fault("needs a name of up to 64 lower-case letters, digits and single hyphens");
  if (!description) return fault("has no description that can be read as text in its front matter");
  if (!body.trim()) return fault("has no instructions after its front matter");
  if (header.name !== folder) report.warnings.push(`${place} does not give its folder's name; it loads as ${name}`);
  if (description.length > MAX_DESCRIPTION_CHARS) {
    report.warnings.push(`${place} has a description of over ${MAX_DESCRIPTION_CHARS} characters; it is listed cut`);
  }
  return { name, description: cutText(description, MAX_DESCRIPTION_CHARS), text, assets };
}

function decode(path: string, content: string | Uint8Array, { problems }: Report): string | undefined {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  if (bytes.length > MAX_SKILL_FILE_BYTES) return void problems.push(oversized(path));
  // Windows editors save instructions as UTF-16. In an asset, the same two bytes may as well open a binary file.
  const utf16 = path.endsWith(`/${SKILL_FILE}`) ? utf16Encoding(bytes) : undefined;
  try {
    const text = new TextDecoder(utf16 ?? "utf-8", { fatal: true, ignoreBOM: !utf16 }).decode(bytes);
    return text.includes("\0") ? void problems.push(`${path} is binary, not UTF-8 text`) : text;
  } catch {
    return void problems.push(`${path} is not UTF-8 text`);
  }
}
