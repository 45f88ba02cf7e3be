import { withoutAppendices } from "./appendices.js";
import { unboxed } from "./boxes.js";
import { branchLabels, commandHeadings, undoes } from "./branches.js";
import { type FoundCommand, findCommands, toldCommands } from "./commands.js";
import { descriptionsIn } from "./descriptions.js";
import { frontMatterFields } from "./front-matter.js";
import {
  firstParagraph,
  type Line,
  listItemOf,
  plainText,
  scanMarkdown,
  sectionsOf,
  textOf,
  withPlainSpaces,
} from "./scan.js";
import { findProcedure, named, type Step } from "./steps.js";
import { autoRunOf, isMarkerLine, type Permissions, readPermissions, withoutMarker } from "./turbo.js";

export interface WorkflowStep {
  /** Its prose, the title on the first line. */
  text: string;
  commands: string[];
  /** Whether its commands may run without asking. */
  autoRun: boolean;
  /** The step as written, with its code blocks. */
  markdown: string;
  /** Options of which only one is taken. Their commands are not among the step's own, and never run unasked. */
  alternatives?: { title: string; commands: string[] }[];
  /** Labels such as "Local" and "Production" that stand above its commands, of which perhaps only one applies. */
  branches?: string[];
  /** It takes back what earlier steps did, so it is only for when that is wanted. */
  undoes?: true;
  /** The heading that it stands under, where the steps stand under several. */
  section?: string;
  /** Its box is ticked. */
  done?: true;
}

export interface Workflow {
  title: string | undefined;
  summary: string | undefined;
  steps: WorkflowStep[];
  /** Set when the source does not say that the steps are all taken, one after another. */
  unordered?: true;
  /** The placeholders that its caller fills, as written: `$ARGUMENTS`, `$1` or `${input:name}`. */
  variables?: string[];
  /** The paths that it says it produces. */
  artifacts: string[];
  completionCriteria: string[];
  /** What stands outside the steps: prerequisites, troubleshooting and so on. */
  before: string;
  after: string;
  warnings: string[];
}

const WINDSURF_MAX_CHARS = 12_000;
const ARTIFACT_SECTION = /^\W*(outputs?|artifacts?|deliverables?|产物)/i;
const CRITERIA_SECTION =
  /criteria|definition of done|done when|expected (results?|outcomes?)|^\W*completion\b|完成标准/i;
const PRODUCES = /\b(?:creates?|generates?|writes?|saves?|outputs?|produces?|exports?|zip|artifacts?)\b|产物|生成/i;
const EXPECTATION = /^\W*(?:expected(?: results?)?|success|done when)\W*[:：]\s*(\S.*)/i;
const VARIABLE = /\$ARGUMENTS(?:\[\d+\])?(?!\w)|\$\{ARGUMENTS\}|\$\{input:\w+[^{}\n]*\}/g;
const POSITIONAL = /\$\d(?![\w,]|\.\d)/g;
const PATH = /^(?!https?:)[\p{L}\d.<{[][^\s=()]*(?:\/[^\s=()]*|\.[a-z][a-z\d]{0,7})$/u;

function unmarked(lines: readonly Line[]): Line[] {
  return lines
    .filter((line) => !isMarkerLine(line))
    .map((line) => (line.kind === "text" ? { ...line, text: withoutMarker(line.text) } : line));
}

function linesUnder(lines: readonly Line[], title: RegExp): Line[] {
  return sectionsOf(lines).flatMap((section) => (section.level > 1 && title.test(section.title) ? section.lines : []));
}

function artifactsOf(lines: readonly Line[], steps: readonly Step[]): string[] {
  const produced = steps
    .flatMap(({ head, body }) => [head, ...body])
    .filter(({ kind }) => kind === "text")
    .map(({ text }) => text.slice(PRODUCES.exec(text)?.index ?? text.length).split(/\b(?:from|using)\b/)[0] ?? "");
  const listed = linesUnder(lines, ARTIFACT_SECTION).map(({ text }) => text);
  const spans = [...produced, ...listed].flatMap((text) =>
    [...text.matchAll(/`([^`]+)`/g)].map((span) => span[1] ?? ""),
  );
  return [...new Set(spans.filter((span) => PATH.test(span)))];
}

function criteriaOf(lines: readonly Line[], steps: readonly Step[]): string[] {
  const expected = steps.flatMap(({ body }, index) =>
    body.flatMap((line) => {
      const [, result] = (line.kind === "text" && EXPECTATION.exec(plainText(line.text))) || [];
      return result ? [`Step ${index + 1}: ${result}`] : [];
    }),
  );
  const listed = linesUnder(lines, CRITERIA_SECTION)
    .filter(({ kind, text }) => kind === "text" && /\p{L}/u.test(text) && !/[:：]\s*$/.test(text))
    .map((line) => unboxed(listItemOf(line)?.text ?? line.text.trim()).text);
  return [...new Set([...expected, ...listed])];
}

/** The criteria sections that are plain lists, with their headings: `completionCriteria` says all that they do. */
function criteriaLists(lines: readonly Line[]): Line[] {
  return sectionsOf(lines).flatMap(({ level, title, lines: below }) => {
    const isList = below.every((line) => line.kind === "blank" || (listItemOf(line) && !/[:：]\s*$/.test(line.text)));
    if (level === 1 || !CRITERIA_SECTION.test(title) || !below[0] || !isList) return [];
    return lines.slice(below[0].number - 2, below.at(-1)?.number);
  });
}

/** `$1` is as often the shell's or a price, so it counts only where the front matter or the prose names it. */
function variablesOf(lines: readonly Line[], takesArguments: boolean): string[] {
  const written = lines.flatMap(({ kind, text }) => {
    if (kind === "hidden") return [];
    return [...(text.match(VARIABLE) ?? []), ...((takesArguments && text.match(POSITIONAL)) || [])];
  });
  return [...new Set(written)];
}

function looksLikeWork(lines: readonly Line[]): boolean {
  const blocks = lines.filter(({ block }) => block);
  return findCommands(blocks).length > 0 || lines.some((line) => listItemOf(line)?.ordered);
}

/** A paragraph below a list item that has its commands speaks of the whole list, so a mention there is no command. */
function commandsOf(lines: readonly Line[]): FoundCommand[] {
  const all = findCommands(lines);
  const isProse = (line: Line): boolean => line.kind === "text" && line.indent === 0 && !listItemOf(line);
  const remark = lines.find((line, index) => isProse(line) && lines[index - 1]?.kind === "blank");
  if (!remark || !lines[0] || !listItemOf(lines[0])) return all;
  if (!all.some(({ line }) => line < remark.number)) return all;
  const prose = new Set(
    lines.filter((line) => line.number >= remark.number && isProse(line)).map(({ number }) => number),
  );
  const told = new Set(toldCommands(lines).map(({ command }) => command));
  return all.filter(({ command, line }) => !prose.has(line) || told.has(command));
}

function workflowStep(
  step: Step,
  permissions: Permissions,
  ordered: boolean,
  warn: (problem: string) => void,
): WorkflowStep {
  const optionLines = new Set(step.alternatives.flatMap(({ lines }) => lines));
  const own = [step.head, ...step.body].filter((line) => !optionLines.has(line));
  const descriptions = descriptionsIn(step);
  const labelAbove = (number: number): string | undefined =>
    descriptions.find(({ lines }) => lines.some((line) => line.number === number))?.label;
  const found = commandsOf(own);
  const commands = found.filter(({ line }) => labelAbove(line) === undefined);
  const labels = found.flatMap(({ line }) => labelAbove(line) ?? []);
  if (labels.length > 0) {
    warn(`keeps what follows ${named(labels)} as text, not as commands. To have it run, make it a step.`);
  }
  const alternatives = step.alternatives.map(({ title, lines }) => ({
    title: withoutMarker(title),
    commands: findCommands(lines).map(({ command }) => command),
  }));
  const labelled = branchLabels(step.head, unmarked(step.body), commands);
  const branches = labelled.length > 0 || ordered ? labelled : commandHeadings(step.body, commands);
  if (branches.length > 0) {
    warn(`is left manual: its commands after ${named(branches)} may be alternatives. If all are to run, split it.`);
  }
  const autoRun = autoRunOf(step, commands, permissions);
  if (alternatives.length > 0 && autoRun) warn("is left manual: it offers options, and someone has to choose one.");
  else if (autoRun === "partly")
    warn('is left manual: "// turbo" covers only a part of it. Mark each part, or the step.');

  const body = unmarked(step.body);
  const compose = (shown: Line[]): string => `${withoutMarker(step.title)}\n${textOf(shown)}`.trim();
  return {
    text: compose(body.filter(({ kind }) => kind === "text" || kind === "heading")),
    commands: commands.map(({ command }) => command),
    autoRun: autoRun === true && alternatives.length === 0 && branches.length === 0 && !step.done,
    markdown: compose(body),
    ...(alternatives.length > 0 && { alternatives }),
    ...(branches.length > 0 && { branches }),
    ...(step.section && { section: step.section }),
    ...(step.done && { done: true }),
  };
}

/** A rollback that is numbered among the steps. In a workflow that is about rolling back, it is a step like any other. */
function withRollbacks(steps: readonly WorkflowStep[], subject: string, warnings: string[]): WorkflowStep[] {
  if (subject.split(/\W+/).some(undoes) || /roll(?:ing)? back/i.test(subject)) return [...steps];
  return steps.map((step, index) => {
    if (index === 0 || step.commands.length === 0 || !undoes(step.text)) return step;
    warnings.push(`Step ${index + 1} is left manual: it undoes earlier work. Put it under a "Rollback" heading.`);
    return { ...step, autoRun: false, undoes: true };
  });
}

/** Interprets a Windsurf workflow. Nothing runs unasked unless a marker says so beyond doubt. */
export function readWorkflow(text: string): Workflow {
  const workflow = readCommand(text);
  if (text.length > WINDSURF_MAX_CHARS) {
    workflow.warnings.push(`It is longer than the ${WINDSURF_MAX_CHARS} characters that Windsurf reads.`);
  }
  return workflow;
}

/** The same for an agent's slash command, which has no limit on its length. */
export function readCommand(text: string): Workflow {
  const lines = scanMarkdown(withPlainSpaces(text));
  const fields = frontMatterFields(text);
  const { steps: found, ordered, warnings, doubt, rest } = withoutAppendices(findProcedure(lines), lines);
  if (doubt) warnings.push(`${doubt}. If they are the steps, put them under "## Steps".`);
  const leftOut = [...rest].flatMap(([section, below]) => (looksLikeWork(below) ? section : []));
  if (found.length > 0 && leftOut.length > 0) {
    warnings.push(`Kept as text, not as steps, though there are commands or a numbered list in it: ${named(leftOut)}.`);
  }
  const permissions = readPermissions(lines, found);
  warnings.push(...permissions.warnings);
  const read = found.map((step, index) =>
    workflowStep(step, permissions, ordered, (problem) => warnings.push(`Step ${index + 1} ${problem}`)),
  );
  const subject = `${fields.get("description") ?? ""} ${lines.find(({ heading }) => heading?.level === 1)?.text ?? ""}`;
  const steps = withRollbacks(read, subject, warnings);
  const namesArgument = lines.some(({ kind, text: line }) => kind === "text" && line.includes("`$1`"));
  const variables = variablesOf(lines, fields.has("argument-hint") || namesArgument);

  if (steps.length === 0) warnings.push("No steps were found. Write them as a numbered list.");
  if (fields.has("auto_execution_mode") && !permissions.all) {
    warnings.push(
      "auto_execution_mode has no documented meaning and is ignored: only turbo markers make a step run unasked.",
    );
  }

  const taken = new Set([...found.flatMap(({ head, body }) => [head, ...body]), ...criteriaLists(lines)]);
  const firstStep = found[0]?.head.number ?? Infinity;
  const titleLine = lines.find((line) => line.heading?.level === 1 && line.number < firstStep);
  const outside = unmarked(lines.filter((line) => !taken.has(line) && line !== titleLine));
  const before = outside.filter(({ number }) => number < firstStep);
  const lastWords = before.findLastIndex(({ kind }) => kind !== "blank" && kind !== "heading");
  return {
    title: fields.get("title") ?? (titleLine?.heading && plainText(titleLine.heading.title)),
    summary: fields.get("description") ?? firstParagraph(before),
    steps,
    ...(!ordered && { unordered: true }),
    ...(variables.length > 0 && { variables }),
    artifacts: artifactsOf(lines, found),
    completionCriteria: criteriaOf(lines, found),
    before: textOf(before.slice(0, lastWords + 1)),
    after: textOf(outside.filter(({ number }) => number > firstStep)),
    warnings,
  };
}
