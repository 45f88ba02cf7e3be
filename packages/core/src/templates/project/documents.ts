import { element, type MarkupChild } from "../../poml/index.js";
import { isTestPath } from "../../project/index.js";
import { bullets, checkboxes, code, codeBlock, paragraph, pomlDocument, section } from "../blocks.js";
import { checkLines, instructionFiles, stackLines } from "./facts.js";
import type { Scan } from "./scan.js";
import { treeLines } from "./tree.js";

export const NOT_STATED = "Not stated in the repository";

const MAX_TODOS = 25;
const MAX_SCRIPTS = 20;
const MAX_DEPENDENCIES = 30;
const SMALL_PROJECT_FILES = 60;
const CI_FILE =
  /^(\.github\/workflows\/[^/]+\.ya?ml|\.gitlab-ci\.yml|\.circleci\/config\.yml|azure-pipelines\.yml|Jenkinsfile)$/;
const STYLE_FILE =
  /^(\.editorconfig|biome\.jsonc?|\.?eslint(rc|\.config).*|\.?prettier(rc|\.config).*|\.?ruff\.toml|\.flake8|\.golangci\.ya?ml|\.?rustfmt\.toml|\.rubocop\.yml|\.clang-format)$/;

function titled(title: string, ...children: MarkupChild[]): string {
  return pomlDocument(element("cp", { caption: title }, ...children));
}

function named(label: string, paths: readonly string[], most = 6): string | undefined {
  const more = paths.length > most ? ", and more" : "";
  return paths.length > 0 ? `${label} ${paths.slice(0, most).map(code).join(", ")}${more}` : undefined;
}

export function planningDocument(name: string, scan: Scan): string {
  const { facts, paths, introduction, packages, requirements } = scan;
  const { description, dependencies, manifests, scripts, structure } = facts;
  const vision = [
    description && !introduction?.includes(description.replace(/\.$/, "")) ? description : undefined,
    introduction,
  ];
  const scriptLines = Object.entries(scripts)
    .slice(0, MAX_SCRIPTS)
    .map(([script, text]) => `${code(script)}: ${code(text.replace(/\s+/g, " "))}`);
  const constraints = [
    ...requirements.map((requirement) => `Runs on ${requirement}`),
    facts.checks.length > 0 && "A change must pass the checks under Tools",
    named(
      "Continuous integration is defined in",
      paths.filter((path) => CI_FILE.test(path)),
    ),
    named(
      "Code style is set in",
      paths.filter((path) => STYLE_FILE.test(path)),
    ),
    named(
      "The licence is in",
      paths.filter((path) => /^(licen[cs]e|copying)[^/]*$/i.test(path)),
    ),
  ];
  const orOpen = (content: MarkupChild[], question: string): MarkupChild =>
    content.some(Boolean) ? content : paragraph(`${NOT_STATED}. ${question}`);
  return titled(
    `${name}: planning`,
    section("Vision", orOpen(vision.map(paragraph), "What is this project for, and for whom?")),
    section(
      "Architecture",
      orOpen(
        [bullets(packages), codeBlock(treeLines(structure, facts.fileCount > SMALL_PROJECT_FILES ? 2 : 3), "text")],
        "Which parts will it have?",
      ),
    ),
    section("Constraints", orOpen([bullets(constraints)], "Which platforms, limits and deadlines apply?")),
    section(
      "Tech Stack",
      orOpen(
        [
          bullets([
            ...stackLines(facts),
            named("Manifests:", manifests),
            named("Dependencies:", dependencies, MAX_DEPENDENCIES),
          ]),
        ],
        "Which languages and frameworks will it use?",
      ),
    ),
    section(
      "Tools",
      orOpen(
        [section("Checks", bullets(checkLines(facts))), section("Scripts", bullets(scriptLines))],
        "How is it built and tested?",
      ),
    ),
  );
}

/** Every checkbox is real work, because `pm_sync` makes an issue of each. */
export function taskDocument(name: string, { facts, paths, readme, roadmap, todos }: Scan): string {
  const hasCode = facts.stack.length > 0;
  const gaps = [
    !readme && "Write a README: the project has none",
    hasCode && !facts.checks.some(({ kind }) => kind === "test") && "Define a test command: none was found",
  ];
  const milestones = roadmap.map(({ done, title }) => `[${done ? "x" : " "}] ${title}`);
  return titled(
    `${name}: tasks`,
    paragraph("One checkbox a task. Tick it when its checks pass."),
    section("Active", checkboxes(gaps) ?? paragraph("Nothing is recorded as in progress.")),
    section("Milestones", bullets(milestones) ?? paragraph("The repository has no roadmap checklist.")),
    section(
      "Technical Debt",
      checkboxes(todos.slice(0, MAX_TODOS)) ??
        paragraph(paths.length > 0 ? "The scan found no TODO or FIXME comments." : "There is no code yet."),
      todos.length > MAX_TODOS && paragraph(`The scan found ${todos.length - MAX_TODOS} more such comments.`),
    ),
    section("Discovered During Work", paragraph("Add here what you find while doing something else.")),
  );
}

/** The folders that hold the most tests, each with one of its tests as the model to follow. */
function testExamples(paths: readonly string[]): string[] {
  const tests = paths.filter(
    (path) =>
      isTestPath(path) &&
      /(test|spec)[^/]*$|^(tests?|spec)\/[^/]+\.\w+$/i.test(path) &&
      !/fixtures?\/|conftest|__init__|\/(\.|helpers?\.|setup\.|utils?\.|common\.)|\.(md|json|snap|ya?ml|txt)$/.test(
        path,
      ),
  );
  const byTop = new Map<string | undefined, { first: string; count: number }>();
  for (const path of tests) {
    const top = /^[^/]*\//.exec(path)?.[0];
    const { first = path, count = 0 } = byTop.get(top) ?? {};
    byTop.set(top, { first, count: count + 1 });
  }
  return [...byTop.values()]
    .sort((a, b) => b.count - a.count)
    .slice(0, 2)
    .map(({ first }) => first);
}

export function rulesDocument(
  name: string,
  { facts, paths, requirements }: Scan,
  documents: { planning?: string; task?: string },
): string {
  const { planning, task } = documents;
  const checks = checkLines(facts);
  return titled(
    `${name}: rules for AI agents`,
    section(
      "Before You Start",
      bullets([
        planning && `Read ${code(planning)} for the architecture and constraints`,
        task && `Find your task in ${code(task)}, or add it there`,
        named("Read", instructionFiles(facts)),
        "Ask when a request is unclear. Use only paths, packages and APIs that you have seen",
      ]),
    ),
    section(
      "Code",
      bullets([
        ...stackLines(facts),
        ...requirements.map((requirement) => `Stay compatible with ${requirement}`),
        named(
          "Follow the style set in",
          paths.filter((path) => STYLE_FILE.test(path)),
        ),
        named("Put new tests where the others are, and write them like", testExamples(paths)),
        "Change only what the task needs, and commit no credentials",
      ]),
    ),
    section(
      "Before You Finish",
      paragraph(
        checks.length > 0
          ? "Run these, and report each result:"
          : "The project defines no checks. Say how you verified the change.",
      ),
      bullets(checks),
      paragraph(task && `Then tick the task in ${code(task)}, and list new work under "Discovered During Work".`),
    ),
    section(
      "Prompts",
      bullets([
        "Write reusable prompts in POML, with a `<task>`, an `<output-format>` and constraints",
        "Turn a vague request into one with the `enhance_prompt` tool of the poml server",
        "Give an agent that does not read POML the `rendered` text of that result",
      ]),
    ),
  );
}
