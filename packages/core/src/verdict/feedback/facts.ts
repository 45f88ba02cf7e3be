// Where each comment stands on the present tree.
import type { ChangeSet } from "../../evidence/baseline/changes.js";
import type { Workspace } from "../../kernel/index.js";
import { unlessRefused } from "../../project/folder.js";
import { type LineComment, type Rejection, readFeedback } from "./record.js";

export interface PlacedComment extends LineComment {
  /** Whether the line is as the person saw it. `line` is then where it is now. */
  isUnchanged: boolean;
}

export interface FeedbackFacts {
  comments: PlacedComment[];
  rejections: Rejection[];
}

/** Re-indenting a line answers no comment. */
export function trimmedLines(text: string | undefined): string[] {
  return text ? text.split("\n").map((line) => line.trim()) : [];
}

export function copiesOf(text: string, lines: readonly string[]): number {
  return lines.filter((line) => line === text).length;
}

/** A line that occurs once is known by its text. One of many, such as `}`, needs a neighbour too. */
function lineNow({ anchor, line }: LineComment, lines: readonly string[]): number | undefined {
  const found = lines.flatMap((text, at) => {
    if (text !== anchor.text) return [];
    const neighbours = Number((lines[at - 1] ?? "") === anchor.above) + Number((lines[at + 1] ?? "") === anchor.below);
    return { line: at + 1, neighbours };
  });
  const needed = anchor.copies === 1 ? 0 : found.length < anchor.copies ? 2 : 1;
  const [best] = found
    .filter(({ neighbours }) => neighbours >= needed)
    .sort((a, b) => b.neighbours - a.neighbours || Math.abs(a.line - line) - Math.abs(b.line - line));
  return best?.line;
}

async function placed({ files }: Workspace, comment: LineComment): Promise<PlacedComment> {
  const lines = trimmedLines(await unlessRefused(files.readText(comment.file), undefined));
  if (comment.side === "old") {
    return { ...comment, isUnchanged: copiesOf(comment.anchor.text, lines) <= comment.anchor.copies };
  }
  const line = lineNow(comment, lines);
  return { ...comment, line: line ?? comment.line, isUnchanged: line !== undefined };
}

/** Feedback follows the branch and not the piece of work, so starting a new spec does not shake it off. */
export async function feedbackFacts(workspace: Workspace, changes: ChangeSet): Promise<FeedbackFacts> {
  const { comments, rejections } = await readFeedback(workspace);
  const isChanged = (file: string | undefined): boolean => changes.files.some(({ path }) => path === file);
  // Uncommitted changes go along to a new branch, and so does what was said of them.
  const here = comments.filter(({ branch, file }) => branch === changes.branch || isChanged(file));
  const all = await Promise.all(here.map((comment) => placed(workspace, comment)));
  return {
    comments: all.filter(
      ({ branch, isUnchanged, side }) => branch === changes.branch || (isUnchanged && side === "new"),
    ),
    rejections: [...rejections],
  };
}
