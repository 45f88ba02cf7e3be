import { TASK_STATUSES } from "../change.js";
import { PRIORITIES } from "../priority.js";
import type { TaskDraft } from "../rules/add.js";
import { linesOf, oneLine, statusWords } from "../views/text.js";
import type { DocumentTask, PlanDocument } from "./document.js";

export interface ImportedTask extends TaskDraft {
  /** Checks that came without a definition, and are still to be pinned. */
  checkNames?: string[];
}

/** A user's text as Markdown that renders as that text: no emphasis, link, HTML, heading, list or fence. */
function plain(line: string): string {
  return line
    .replace(/[\\`*[\]<~]|&(?=#?\w+;)|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu, "\\$&")
    .replace(/^(\s*)([#>+=|-])/, "$1\\$2")
    .replace(/^(\s*\d+)([.)])(?=\s|$)/, "$1\\$2");
}

function markdownItem({ id, title, description, status, priority, depends_on, checks, note }: DocumentTask): string[] {
  const facts = [
    `\`${id}\``,
    status !== "pending" && status !== "completed" && statusWords(status),
    priority && `${priority} priority`,
    depends_on.length > 0 && `depends on ${depends_on.map((each) => `\`${each}\``).join(", ")}`,
    checks.length > 0 && `checks: ${plain(oneLine(checks.map(({ name }) => name).join(", ")))}`,
    note && `note: ${plain(oneLine(note))}`,
  ];
  const below = [...linesOf(description).filter(Boolean).map(plain), `(${facts.filter(Boolean).join("; ")})`];
  return [`- [${status === "completed" ? "x" : " "}] ${plain(oneLine(title))}`, ...below.map((line) => `  ${line}`)];
}

export function markdown({ goal, tasks }: PlanDocument): string {
  return [
    `# ${goal ? plain(oneLine(goal.title)) : "Tasks"}`,
    goal && linesOf(goal.description).map(plain).join("\n"),
    tasks.flatMap(markdownItem).join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

const OPTIONAL_FACTS = [
  "(in progress|failed|cancelled)",
  "(\\w+) priority",
  "depends on ([^;\\n]+)",
  "checks: ([^;\\n]+)",
  "note: (.+)",
];
const FACTS = new RegExp(`(?:^|\\n)\\(\`([0-9a-f]{8})\`${OPTIONAL_FACTS.map((fact) => `(?:; ${fact})?`).join("")}\\)$`);

/** The task that `markdownItem` wrote as this item; undefined for an item from elsewhere. */
export function exportedTask(item: { title: string; detail: string }): ImportedTask | undefined {
  const facts = FACTS.exec(item.detail);
  if (!facts) return undefined;
  const [, id = "", status, priority, dependencies = "", checks, note = ""] = facts;
  const unescaped = (text: string): string => text.replace(/\\([!-/:-@[-`{-~])/g, "$1");
  return {
    title: unescaped(item.title),
    description: unescaped(item.detail.slice(0, facts.index)),
    status: TASK_STATUSES.find((each) => statusWords(each) === status),
    priority: PRIORITIES.find((each) => each === priority),
    ids: [id],
    dependsOn: dependencies.match(/[0-9a-f]{8}/g) ?? [],
    checkNames: checks ? unescaped(checks).split(", ") : [],
    note: unescaped(note),
  };
}
