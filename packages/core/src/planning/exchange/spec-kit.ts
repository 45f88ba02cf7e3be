// spec-kit's tasks.md says what waits for what by its layout: tasks go in order, those marked [P] side by side, and
// each phase after the one before, except that user stories do not wait for each other.
import type { ChecklistItem } from "../../markdown/checklist.js";
import type { Priority } from "../priority.js";

/** A heading and the places of the tasks under it. */
export interface Phase {
  title: string;
  places: number[];
}

const TASK_ID = /^[*[`]*(T\d{2,}[a-z]?)\b/;
const PARALLEL = /^\S+(?:\s+\[[^\]]*\])*?\s+\**\[P\]/;
const STORY = /\b(?:user story\s*|US-?)(\d+)|\buser story\b/i;
const STORY_PRIORITIES: readonly Priority[] = ["critical", "high", "medium"];

/** `T012` of spec-kit, or `1.2` of OpenSpec. */
export function labelOf({ title }: ChecklistItem): string | undefined {
  return TASK_ID.exec(title)?.[1] ?? /^\**(\d+(?:\.\d+)+)\b/.exec(title)?.[1];
}

export function isSpecKitTask({ title }: ChecklistItem): boolean {
  return TASK_ID.test(title);
}

export function storyOf({ title }: Phase): string | undefined {
  const found = STORY.exec(title);
  return found ? (found[1] ?? "") : undefined;
}

export function priorityOf({ title }: Phase): Priority | undefined {
  const [, level] = /\bP(\d)\b/.exec(title) ?? [];
  return level === undefined ? undefined : (STORY_PRIORITIES[Number(level)] ?? "low");
}

/** Adds, for each task, those just before it. */
export function addLayoutDependencies(
  items: readonly ChecklistItem[],
  phases: readonly Phase[],
  dependencies: readonly Set<number>[],
): void {
  let foundation: number[] = [];
  let storyEnds: number[] = [];
  for (const phase of phases) {
    const isStory = storyOf(phase) !== undefined;
    let awaited = isStory || storyEnds.length === 0 ? foundation : storyEnds;
    let group: number[] = [];
    let previous: ChecklistItem | undefined;
    for (const place of phase.places) {
      const item = items[place];
      if (!item || !isSpecKitTask(item) || item.parent !== undefined) continue;
      // Parallel tests under one heading still come before the parallel code under the next.
      const isBeside =
        previous?.section === item.section && [previous, item].every((each) => PARALLEL.test(each?.title ?? ""));
      if (previous && !isBeside) [awaited, group] = [group, []];
      for (const other of awaited) dependencies[place]?.add(other);
      group.push(place);
      previous = item;
    }
    if (group.length === 0) continue;
    if (isStory) storyEnds = [...storyEnds, ...group];
    else [foundation, storyEnds] = [group, []];
  }
}
