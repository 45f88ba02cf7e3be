import type { Content, Message, Part, Speaker } from "../types.js";
import type { Run } from "./box.js";

/** The content of runs that one speaker says. Margins vanish beside a part, and floating parts go to the ends. */
export function contentOf(runs: readonly Run[]): Content {
  const flow: (string | Part)[] = [];
  for (const { part, floats, gap, text } of runs) {
    const last = flow.length - 1;
    if (floats) continue;
    if (part) flow.push(part);
    else if (typeof flow[last] === "string") flow[last] += gap + text;
    else if (text !== "") flow.push(text);
  }
  const floating = (side: string): Part[] =>
    runs.flatMap(({ part, floats }) => (part && floats === side ? [part] : []));
  const pieces = [...floating("top"), ...flow, ...floating("bottom")];
  const [only = ""] = pieces;
  return pieces.length <= 1 && typeof only === "string" ? only : pieces;
}

/** Cuts the runs into messages wherever the speaker changes. */
export function toMessages(runs: readonly Run[], systemWasNamed: boolean): Message[] {
  const turns = groupBySpeaker(runs);
  const says = (turn: Turn): boolean =>
    turn.runs.some(({ part, text }) => part || (turns.length > 1 ? text.trim() : text) !== "");
  const spoken = groupBySpeaker(turns.filter(says).flatMap((turn) => turn.runs));
  const messages = spoken.map(({ speaker, runs }) => ({ speaker, content: contentOf(runs) }));
  const [only] = messages;
  if (!only) return [{ speaker: "human", content: [] }];
  return messages.length === 1 && only.speaker === "system" && !systemWasNamed
    ? [{ ...only, speaker: "human" }]
    : messages;
}

interface Turn {
  readonly speaker: Speaker;
  readonly runs: Run[];
}

function groupBySpeaker(runs: readonly Run[]): Turn[] {
  const turns: Turn[] = [];
  for (const run of runs) {
    const turn = turns.at(-1);
    if (turn?.speaker === run.speaker) turn.runs.push(run);
    else turns.push({ speaker: run.speaker, runs: [run] });
  }
  return turns;
}
