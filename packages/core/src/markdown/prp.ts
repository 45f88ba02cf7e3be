import { cutText } from "../kernel/index.js";
import { unboxed } from "./boxes.js";
import { readChecklist } from "./checklist.js";
import { findCommands } from "./commands.js";
import { NAMED_STEP } from "./headings.js";
import { doubtsAbout } from "./prp-doubts.js";
import {
  firstParagraph,
  type Line,
  listItemOf,
  plainText,
  type Section,
  scanMarkdown,
  sectionsOf,
  textOf,
  withPlainSpaces,
} from "./scan.js";
import { findProcedure, type Step, stepAt } from "./steps.js";

export interface PrpStep {
  title: string;
  description: string;
  /** The PRP marks it as finished. */
  done?: true;
}

interface Tasks {
  found: (Pick<Step, "head" | "body"> & { step: PrpStep })[];
  warnings: string[];
}

export interface Prp {
  title: string | undefined;
  goal: string | undefined;
  steps: PrpStep[];
  /** In order; a level may have only manual checks. */
  validation: { level: string; commands: string[] }[];
  successCriteria: string[];
  /** Those of them that are ticked, if any are. */
  metCriteria?: string[];
  warnings: string[];
}

// Together they stay below the planning server's limit for a task.
const MAX_TITLE_CHARS = 150;
const MAX_DESCRIPTION_CHARS = 4_500;

const TASK_LABEL =
  /^(?:[-*+]\s+|\d+\.\s+)?(?:task|任务)[ _]?(\d+(?:\.\d+)*[a-z]?|N)\s*(?:[:：.)–—-]\s*|$|(?=\())(.*)$/i;
const STARTS_AS_DONE = /^[✅✔✓]/u;
const ENDS_AS_DONE = /(?:✅|✔\uFE0F?|✓)\W*(?:done|completed?)?\W*$|[([](?:done|completed)[)\]]$/iu;
const TASK_SECTIONS = [
  /^\W*implementation blueprint/i,
  /\btasks?\b(?! ?\d)(?!.*pseudo)(?<!^task)/i,
  /\bsteps\b|stepwise|\bto-?do\b/i,
  /implementation|\bplan\b|blueprint/i,
  /^task$/i,
];
const VALIDATION_SECTIONS = [
  /^\W*validation (loop|gates?|commands)/i,
  /validation|verification/i,
  /\b(testing|tests|checks)\b/i,
];
const KEEPS_RUNNING = [
  /\s--(dev|watch|reload)\b|:watch\b/,
  /\b(runserver|uvicorn|nodemon|spring-boot:run|bootRun)\b/,
  /\b(npm|pnpm|yarn|bun)( run)? (dev|start|serve)\b/,
  /compose up(?!.* -d)/,
];

function prpStep(title: string, description: string, isTicked: boolean): PrpStep {
  const bare = title
    .replace(/\s+/g, " ")
    .replace(/:$/, "")
    .replace(/^"(.*)"$/, "$1");
  return {
    title: cutText(bare, MAX_TITLE_CHARS),
    description: cutText(description || title, MAX_DESCRIPTION_CHARS),
    ...((isTicked || STARTS_AS_DONE.test(bare) || ENDS_AS_DONE.test(bare.slice(-30))) && { done: true }),
  };
}

function labelOf(line: Line): RegExpExecArray | null {
  return line.kind === "hidden" ? null : TASK_LABEL.exec(plainText(unboxed(line.heading?.title ?? line.text).text));
}

/** `Task 1: …` lines, in a code block or as headings. The `Task N:` of a template only ends the one before it. */
function labelledTasks(lines: readonly Line[]): Tasks["found"] {
  const labelled = lines.filter(labelOf);
  const headings = labelled.filter(
    ({ heading }) => heading && heading.level === labelled.find((line) => line.heading)?.heading?.level,
  );
  const heads = labelled[0]?.heading
    ? headings
    : labelled.filter((line) => !line.heading && line.indent <= (labelled[0]?.indent ?? 0));
  const seen = new Set<string>(["N"]);
  return heads.flatMap((head, index) => {
    const [, number = "", rest = ""] = labelOf(head) ?? [];
    const { body, done } = stepAt(lines, head, heads[index + 1]);
    const blockEnd = head.kind === "code" ? body.findIndex(({ kind }) => kind !== "code") : -1;
    const own = (blockEnd === -1 ? body : body.slice(0, blockEnd)).filter(({ text }) => !/^[.…()]+$/.test(text.trim()));
    const description = textOf(own);
    const title =
      unboxed(rest).text.replace(/^[|>]$/, "") ||
      description.split("\n")[0]?.replace(/^(- |(title|name):\s*)+/, "") ||
      `Task ${number}`;
    // Numbers may start again in each phase; the same number and title is a second mention.
    const key = number === "N" ? number : `${number} ${rest}`;
    const step = prpStep(title, description, done || unboxed(rest).done);
    return !seen.has(key) && seen.add(key) ? [{ head, body: own, step }] : [];
  });
}

/** A list item's title runs on over the lines that its sentence wraps onto. */
function listedTask({ title, head, body, done }: Step): PrpStep {
  const wraps = (line: Line, above: Line): boolean =>
    line.kind === "text" &&
    !listItemOf(line) &&
    !/([.:!?。：]|\*\*| {2})$/.test(above.text) &&
    !/^\s*([|>]|\*\*|\w+:)/.test(line.text);
  const end = listItemOf(head) ? body.findIndex((line, index) => !wraps(line, body[index - 1] ?? head)) : 0;
  const wrapped = end === -1 ? body : body.slice(0, end);
  const whole = [title, ...wrapped.map(({ text }) => plainText(text))].join(" ");
  const rest = textOf(body.slice(wrapped.length));
  return prpStep(whole, whole.length > MAX_TITLE_CHARS ? `${whole}\n${rest}`.trim() : rest, done);
}

function listedTasks(lines: readonly Line[]): Tasks {
  const { steps, warnings } = findProcedure(lines);
  return { found: steps.map((each) => ({ ...each, step: listedTask(each) })), warnings };
}

function stepsOf(lines: readonly Line[], sections: readonly Section[]): Tasks {
  const places = TASK_SECTIONS.flatMap((title) =>
    sections.filter((section) => title.test(section.title)).map((section) => section.lines),
  );
  const [blueprint] = sections.filter((section) => TASK_SECTIONS[0]?.test(section.title));
  // A blueprint's lists and headings are seldom the tasks, unless it calls them steps.
  const hasSteps = blueprint?.lines.some(({ heading }) => heading && NAMED_STEP.test(plainText(heading.title)));
  const byList = [...places.filter((place) => hasSteps || place !== blueprint?.lines), ...places];
  const attempts = [
    ...[...places, lines].map((place) => () => ({ found: labelledTasks(place), warnings: [] })),
    ...byList.map((place) => () => listedTasks(place)),
    () => listedTasks(sections.some(({ title }) => /^\W*(goal|why|what)\b/i.test(title)) ? [] : lines),
  ];
  for (const attempt of attempts) {
    const tasks = attempt();
    if (tasks.found.length > 0) return tasks;
  }
  return { found: [], warnings: [] };
}

function validationOf(sections: readonly Section[]): Prp["validation"] {
  const commandsIn = (lines: readonly Line[]): string[] => findCommands(lines).map(({ command }) => command);
  const loop = VALIDATION_SECTIONS.flatMap((title) => sections.filter((section) => title.test(section.title))).find(
    ({ title, lines }) => !TASK_LABEL.test(title) && commandsIn(lines).length > 0,
  );
  if (!loop) return [];
  const inner = sectionsOf(loop.lines);
  const levels = inner.filter(({ level }) => level <= (inner[0]?.level ?? 0));
  const firstHeading = loop.lines.findIndex(({ heading }) => heading);
  const own = commandsIn(firstHeading === -1 ? loop.lines : loop.lines.slice(0, firstHeading));
  return [
    ...(own.length > 0 ? [{ level: loop.title, commands: own }] : []),
    ...levels.map(({ title, lines }) => ({ level: title, commands: commandsIn(lines) })),
  ];
}

/** The boxes, or else the outer list items. A ✅ there is as often an ornament as a tick, so it meets nothing. */
function criteriaIn(lines: readonly Line[]): { title: string; done: boolean }[] {
  const boxed = readChecklist(textOf(lines));
  if (boxed.length > 0) return boxed;
  const items = lines.filter(listItemOf);
  const outer = items.filter(({ indent }) => indent <= (items[0]?.indent ?? 0));
  const marked = lines.filter(({ kind, text }) => kind === "text" && STARTS_AS_DONE.test(text));
  return (outer.length > 0 ? outer : marked).map((line) => ({
    title: (listItemOf(line)?.text ?? line.text)
      .replace(STARTS_AS_DONE, "")
      .replace(/^\uFE0F/, "")
      .trim(),
    done: false,
  }));
}

/** Reads a Product Requirements Prompt written in Markdown. */
export function readPrp(text: string): Prp {
  const lines = scanMarkdown(withPlainSpaces(text));
  const sections = sectionsOf(lines);
  const under = (title: RegExp): Line[] => sections.find((section) => title.test(section.title))?.lines ?? [];
  const goal = firstParagraph(under(/^\W*(goal|objective)/i));
  const validation = validationOf(sections);
  const { found, warnings } = stepsOf(lines, sections);
  const holdsTasks = (title: string): boolean => TASK_SECTIONS.some((pattern) => pattern.test(title));
  const areLabelled = found.every(({ head }) => labelOf(head));
  warnings.push(...doubtsAbout(found, sections, (title) => areLabelled || holdsTasks(title)));
  const criteria = criteriaIn(under(/(success|acceptance) criteria/i));
  const metCriteria = criteria.filter(({ done }) => done).map(({ title }) => title);

  for (const command of validation.flatMap(({ commands }) => commands)) {
    if (!KEEPS_RUNNING.some((sign) => sign.test(command))) continue;
    warnings.push(`\`${command}\` probably keeps running: start it in the background and stop it afterwards.`);
  }
  if (/^\[.*\]$/.test(goal ?? "")) warnings.push("The goal is still a [placeholder]: this is an unfilled template.");
  if (validation.length === 0) warnings.push("It has no validation commands, so nothing shows when the work is done.");

  const named = lines.slice(0, 5).flatMap(({ text: line }) => /^name:\s*"?(.*?)"?$/.exec(line.trim())?.[1] ?? []);
  return {
    title: named[0] ?? sections.find(({ level }) => level === 1)?.title.replace(/^PRP:\s*/, ""),
    goal,
    steps: found.map(({ step }) => step),
    validation,
    successCriteria: criteria.map(({ title }) => title),
    ...(metCriteria.length > 0 && { metCriteria }),
    warnings,
  };
}
