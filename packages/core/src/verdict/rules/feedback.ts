// A person's comments and rejections, as findings for the agent.
import { cutText } from "../../kernel/index.js";
import type { Facts } from "../facts.js";
import type { PlacedComment } from "../feedback/facts.js";
import type { Rejection } from "../feedback/record.js";
import type { Finding, Observation } from "../finding.js";
import { startKeyOf } from "../work.js";
import type { Finder } from "./rule.js";

function commentsOn({ feedback, files }: Facts): PlacedComment[] {
  const isOthers = (file: string): boolean => files.some(({ path, owner }) => path === file && owner);
  return feedback?.comments.filter(({ file }) => !isOthers(file)) ?? [];
}

function isOpen({ isUnchanged, reply }: PlacedComment): boolean {
  return isUnchanged && !reply;
}

function placeOf({ id, file, line, side, isUnchanged }: PlacedComment): Pick<Observation, "id" | "file" | "line"> {
  return { id, file, ...(side === "new" && isUnchanged && { line }) };
}

function wordsOf({ file, line, side, anchor, text }: PlacedComment): string {
  const place = side === "new" ? `${file}:${line}` : `the line \`${cutText(anchor.text, 100)}\`, removed from ${file}`;
  return `The user commented on ${place}: "${text}"`;
}

export const openComments: Finder = (facts) =>
  commentsOn(facts)
    .filter(isOpen)
    .map((comment) => ({
      ...placeOf(comment),
      message: wordsOf(comment),
      fix: `Do what it asks. If that leaves this line as it is, or it is a question, answer with \`plumbline reply --to ${comment.id} --text "what you did"\`.`,
      isFixed: true,
      needsPerson: true,
    }));

/** Listed for the work that they were about, and never for later work. */
export const answeredComments: Finder = (facts) => {
  const isOfThisWork = ({ startKey, file }: PlacedComment): boolean =>
    startKey === startKeyOf(facts.work) && facts.files.some(({ path }) => path === file);
  return commentsOn(facts)
    .filter((comment) => !isOpen(comment) && isOfThisWork(comment))
    .map((comment) => ({
      ...placeOf(comment),
      message: `${wordsOf(comment)} ${comment.reply ? `The agent replied: "${comment.reply.text}"` : "That line has changed since."}`,
      fix: "See that it was dealt with.",
      isFixed: true,
    }));
};

export function rejectionWords({
  message,
  text,
}: Pick<Rejection, "message" | "text">): Pick<Finding, "message" | "fix"> {
  return {
    message: `The user rejected this: ${message}${text ? ` Their reason: "${text}"` : ""}`,
    fix: "Undo or mend it. Do not ask for its approval again.",
  };
}

/** A rejected file stays rejected while it is the same, even if the scope has been widened to hold it. */
export const rejectedFiles: Finder = ({ feedback, files }) =>
  (feedback?.rejections ?? [])
    .filter(({ file, fileHash }) => files.some(({ path, hash, owner }) => path === file && hash === fileHash && !owner))
    .map((rejection) => ({
      id: rejection.id,
      file: rejection.file,
      ...rejectionWords(rejection),
      approvable: false,
      isFixed: true,
    }));
