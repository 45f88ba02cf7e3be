import { sha256 } from "../../kernel/index.js";
import type { ChecklistItem } from "../../markdown/checklist.js";
import type { Issue } from "./client.js";

export interface SyncAction {
  /** `link` gives an item the number of an issue that exists already. */
  action: "create" | "link" | "close" | "tick";
  item: ChecklistItem;
  issue?: number;
}

const MAX_TITLE_CHARS = 256;
const MAX_BODY_CHARS = 60_000;
const KEY = /<!-- plumbline-task:v1:([\da-f]+) -->/;
const OWN_NUMBER = /\s*\(\[?#(\d+)(?:\]\([^()\s]*\))?\)/g;
const LEADING_NUMBER = /^\W{0,2}(?:issue\s*)?\[?#(\d+)\b/i;

/** The title without the numbers that syncing adds. */
export function bareTitle({ title }: ChecklistItem): string {
  return title.replace(OWN_NUMBER, "").trim() || title;
}

// The key is in the issue's body, so an issue is recognised even when its number never reached the file.
function keyOf(path: string, item: ChecklistItem): string {
  return sha256(`${path}\n${bareTitle(item)}`).slice(0, 16);
}

export function issueFor(path: string, item: ChecklistItem): { title: string; body: string } {
  const characters = bareTitle(item);
  const title =
    characters.length > MAX_TITLE_CHARS
      ? `${characters.slice(0, MAX_TITLE_CHARS - 1).replace(/[\uD800-\uDBFF]$/, "")}…`
      : characters;
  const text = [title === characters ? "" : characters, item.detail]
    .filter(Boolean)
    .join("\n\n")
    .slice(0, MAX_BODY_CHARS);
  const origin = `From \`${path}\`${item.section ? `, under "${item.section}"` : ""}.`;
  return {
    title,
    body: [`<!-- plumbline-task:v1:${keyOf(path, item)} -->`, text, origin].filter(Boolean).join("\n\n"),
  };
}

/** A number elsewhere in the text ("as in #7") only mentions an issue. */
function statedNumber({ title }: ChecklistItem): { number: number; own: boolean } | undefined {
  const own = [...title.matchAll(OWN_NUMBER)].at(-1)?.[1];
  const stated = own ?? LEADING_NUMBER.exec(title)?.[1];
  return stated ? { number: Number(stated), own: own !== undefined } : undefined;
}

/** What would bring the list and the issues into step. With no `issues`, only what the list alone shows. */
export function syncActions(
  path: string,
  items: readonly ChecklistItem[],
  issues: readonly Issue[] | undefined,
): { actions: SyncAction[]; warnings: string[] } {
  const keyed = (issues ?? []).map((issue) => ({ ...issue, key: KEY.exec(issue.body)?.[1] }));
  const byNumber = new Map(keyed.map((issue) => [issue.number, issue]));
  const named = (item: ChecklistItem): Issue | undefined => {
    const stated = statedNumber(item);
    const issue = stated && byNumber.get(stated.number);
    // "Issue #2: …" was not written for an issue that a sync made later, for another item.
    return stated?.own || !issue?.key ? issue : undefined;
  };
  const claimed = new Set(items.map(named));
  const stillOpen = new Set(items.filter(({ done }) => !done).map(named));
  const actions: SyncAction[] = [];
  const warnings: string[] = [];

  function adopt(item: ChecklistItem): Issue | undefined {
    const free = keyed.filter((issue) => !claimed.has(issue));
    const key = keyOf(path, item);
    const hasOpenTwin =
      item.done && items.some((other) => !other.done && !statedNumber(other) && other.title === item.title);
    const issue = hasOpenTwin
      ? undefined
      : (free.find((it) => it.key === key && it.open) ??
        free.find((it) => it.key === key) ??
        free.find((it) => !item.done && it.open && !it.key && it.title.trim() === bareTitle(item)));
    claimed.add(issue);
    if (issue) actions.push({ action: "link", item, issue: issue.number });
    else if (!item.done) actions.push({ action: "create", item });
    return issue;
  }

  for (const item of items) {
    const stated = statedNumber(item);
    const issue = stated ? named(item) : adopt(item);
    if (!issue) {
      if (stated && issues && !item.done) {
        warnings.push(
          `Line ${item.line} names #${stated.number}, which is not its issue in this repository, and is left alone. Remove the number to give it a new issue.`,
        );
      }
    } else if (!item.done && !issue.open) {
      actions.push({ action: "tick", item, issue: issue.number });
      if (!stated)
        warnings.push(`Line ${item.line} has the words of the closed #${issue.number}. If it is new work, reword it.`);
    } else if (item.done && issue.open && !stillOpen.has(issue)) {
      stillOpen.add(issue);
      actions.push({ action: "close", item, issue: issue.number });
    }
  }
  return { actions, warnings };
}
