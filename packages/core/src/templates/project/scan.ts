import { cutText, type Files } from "../../kernel/index.js";
import { type ChecklistItem, readChecklist } from "../../markdown/checklist.js";
import { firstParagraph, scanMarkdown } from "../../markdown/scan.js";
import { inspectProject, isDocPath, isTestPath, type ProjectFacts } from "../../project/index.js";
import { isSourcePath } from "../../project/paths/index.js";
import { code } from "../blocks.js";
import { findFiles } from "../discovery.js";
import { type Job, withProgress } from "../job.js";
import { maskCredentials } from "../mask.js";
import { type DescribedProject, textIfAny } from "./facts.js";
import { withTestTools } from "./test-tools.js";

/** What the planning documents are filled from. */
export interface Scan {
  facts: DescribedProject;
  paths: string[];
  readme: string | undefined;
  /** The README's opening paragraph. */
  introduction: string | undefined;
  /** Each package below the root, with its own description. */
  packages: string[];
  /** Versions that the manifests require. */
  requirements: string[];
  roadmap: ChecklistItem[];
  /** TODO and FIXME comments, each with its place. */
  todos: string[];
}

const MAX_PACKAGES = 25;
const MAX_SCANNED_FILES = 5_000;
const NOT_OURS = /(^|\/)(dist|build|target|fixtures?|testdata)\/|\.min\.js$/;
// The comment opens its line or follows a space, so that one quoted in a string is mostly left out.
const TODO = /(?:^|\s)(?:\/\/|#|\/\*+|\*|--)\s*(TODO|FIXME|HACK|XXX)\b(?:\([^()]*\))?[:\s-]*(\S.*)/;
const VERSIONS: readonly (readonly [file: string, runtime: string, version: RegExp])[] = [
  ["package.json", "Node.js", /"engines"\s*:\s*\{[^}]*"node"\s*:\s*"([^"]+)"/],
  [".nvmrc", "Node.js", /^\s*(\S+)/],
  ["pyproject.toml", "Python", /^(?:requires-python|python)\s*=\s*["']([^"']+)/m],
  ["go.mod", "Go", /^go\s+(\S+)/m],
  ["Cargo.toml", "Rust", /^rust-version\s*=\s*"([^"]+)"/m],
  ["pom.xml", "Java", /<(?:java\.version|maven\.compiler\.(?:release|source))>([\d.]+)</],
];

async function packagesOf(files: Files, { manifests }: ProjectFacts): Promise<string[]> {
  const byFolder = new Map(
    manifests
      .filter((path) => path.includes("/"))
      .toReversed()
      .map((path) => [path.replace(/[^/]+$/, ""), path]),
  );
  const described = [...byFolder]
    .sort()
    .slice(0, MAX_PACKAGES)
    .map(async ([folder, path]) => {
      const [, description] =
        /^\s{0,4}"?description"?\s*[:=]\s*"((?:[^"\\\n]|\\.)+)"/m.exec(await textIfAny(files, path)) ?? [];
      return `${code(folder)}${description ? `: ${cutText(description.replaceAll('\\"', '"'), 200)}` : ""}`;
    });
  return Promise.all(described);
}

async function requirementsOf(files: Files): Promise<string[]> {
  const found = VERSIONS.map(async ([file, runtime, pattern]) => {
    const [, version] = pattern.exec(await textIfAny(files, file)) ?? [];
    return version ? [`${runtime} ${version} (${code(file)})`] : [];
  });
  return (await Promise.all(found)).flat();
}

/** A comment's words, with the comment lines that carry its sentence on. */
function todoAt(lines: readonly string[], index: number): string | undefined {
  const [, tag, start] = TODO.exec(lines[index]?.slice(0, 500) ?? "") ?? [];
  if (!tag || !start) return undefined;
  let words = start;
  for (const line of lines.slice(index + 1, index + 4)) {
    const [, more] = /^\s*(?:\/\/|#|\*|--)\s*([a-z`(].*)/.exec(line) ?? [];
    if (!more || /[.!?]\s*$|\*\//.test(words)) break;
    words = `${words.trim()} ${more}`;
  }
  return `${tag}: ${cutText(maskCredentials(words.replace(/\*\/.*/, "").trim()), 200)}`;
}

async function todosOf(files: Files, paths: readonly string[], job: Job): Promise<string[]> {
  const sources = paths.filter((path) => isSourcePath(path) && !NOT_OURS.test(path) && !isDocPath(path));
  const todos: string[] = [];
  const testsLast = sources.toSorted((a, b) => Number(isTestPath(a)) - Number(isTestPath(b)));
  for await (const path of withProgress(testsLast.slice(0, MAX_SCANNED_FILES), "Scanning", job)) {
    const text = await textIfAny(files, path);
    const lines = /TODO|FIXME|HACK|XXX/.test(text) ? text.split(/\r?\n/) : [];
    for (const index of lines.keys()) {
      const todo = todoAt(lines, index);
      if (todo) todos.push(`${todo} (${code(`${path}:${index + 1}`)})`);
    }
  }
  return todos;
}

export async function scanProject(files: Files, job: Job): Promise<Scan> {
  const [facts, paths] = await Promise.all([inspectProject(files), findFiles(files, { include: ["**"] }, job)]);
  const readme = paths.find((path) => /^readme(\.(md|rst|txt|markdown))?$/i.test(path));
  const roadmapFile = paths.find((path) => /^(docs\/)?roadmap\.md$/i.test(path));
  const readmeText = readme ? await textIfAny(files, readme) : "";
  const readmeLines = scanMarkdown(readmeText);
  const details = readmeLines.findIndex(({ heading }) =>
    /install|usage|setup|getting started|licen[cs]e|contribut|roadmap|sponsor/i.test(heading?.title ?? ""),
  );
  const introduction = firstParagraph(details === -1 ? readmeLines : readmeLines.slice(0, details));
  return {
    facts: await withTestTools(files, facts, paths),
    paths,
    readme,
    introduction: introduction && cutText(introduction, 800),
    packages: await packagesOf(files, facts),
    requirements: await requirementsOf(files),
    roadmap: roadmapFile
      ? readChecklist(await textIfAny(files, roadmapFile))
      : readChecklist(readmeText).filter(({ section = "" }) => /roadmap|milestone|to-?do|planned/i.test(section)),
    todos: await todosOf(files, paths, job),
  };
}
