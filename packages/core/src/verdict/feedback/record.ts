// What a person said about the change in a worktree: comments on lines, and findings that they rejected.
import * as z from "zod";
import { type Machine, openStore, Refusal, type Workspace } from "../../kernel/index.js";

const STREAM = "feedback";

const said = {
  id: z.string(),
  at: z.string(),
  by: z.string().optional(),
  branch: z.string().optional(),
  /** Tells the work that it was said about. */
  startKey: z.string(),
  text: z.string(),
};

const Commented = z.object({
  type: z.literal("commented"),
  ...said,
  file: z.string(),
  /** `old` is a line that the change removed. */
  side: z.enum(["old", "new"]),
  line: z.number(),
  /** Finds the line again after edits elsewhere. `copies` is how often the changed file held that text. */
  anchor: z.object({ above: z.string(), text: z.string(), below: z.string(), copies: z.number() }),
});

const Rejected = z.object({
  type: z.literal("rejected"),
  ...said,
  kind: z.string(),
  message: z.string(),
  file: z.string().optional(),
  /** Given where the file's change as a whole was rejected. */
  fileHash: z.string().optional(),
});

const Replied = z.object({ type: z.literal("replied"), id: z.string(), at: z.string(), text: z.string() });
const Withdrawn = z.object({ type: z.literal("withdrawn"), id: z.string(), at: z.string() });

const FeedbackEvent = z.discriminatedUnion("type", [Commented, Rejected, Replied, Withdrawn]);
type FeedbackEvent = z.infer<typeof FeedbackEvent>;

export interface Said {
  /** That of the finding which it becomes. A rejection has the id of the finding that was rejected. */
  id: string;
  at: string;
  by?: string | undefined;
  branch?: string | undefined;
  startKey: string;
  text: string;
}

export interface LineComment extends Said {
  file: string;
  side: "old" | "new";
  line: number;
  anchor: { above: string; text: string; below: string; copies: number };
  /** The agent's latest answer. */
  reply?: { text: string; at: string } | undefined;
}

export interface Rejection extends Said {
  kind: string;
  message: string;
  file?: string | undefined;
  fileHash?: string | undefined;
}

export interface Feedback {
  comments: readonly LineComment[];
  rejections: readonly Rejection[];
  lastAt: string | undefined;
}

function refusalOf({ comments, rejections }: Feedback, { type, id }: FeedbackEvent): Refusal | undefined {
  if (type === "commented" || type === "rejected" || comments.some((each) => each.id === id)) return undefined;
  if (!rejections.some((each) => each.id === id)) {
    const fix = "Take the id from the finding, as `plumbline verify` lists it. The user may have resolved it.";
    return new Refusal("unknown-finding", `No comment or rejection here has the id ${id.slice(0, 40)}.`, fix);
  }
  if (type === "withdrawn") return undefined;
  const fix = "Undo the change, or ask the user to take the rejection back in `plumbline ui`.";
  return new Refusal("needs-user", `${id} is a rejection, which no reply settles.`, fix);
}

function evolve({ comments, rejections }: Feedback, event: FeedbackEvent): Feedback {
  const others = <Item extends Said>(items: readonly Item[]): Item[] => items.filter(({ id }) => id !== event.id);
  const state = { comments, rejections, lastAt: event.at };
  switch (event.type) {
    case "commented":
      return { ...state, comments: [...others(comments), event] };
    case "rejected":
      return { ...state, rejections: [...others(rejections), event] };
    case "withdrawn":
      return { ...state, comments: others(comments), rejections: others(rejections) };
    case "replied": {
      const reply = { text: event.text, at: event.at };
      return { ...state, comments: comments.map((each) => (each.id === event.id ? { ...each, reply } : each)) };
    }
  }
}

const machine: Machine<Feedback, readonly FeedbackEvent[], FeedbackEvent> = {
  name: "feedback",
  version: 1,
  initial: { comments: [], rejections: [], lastAt: undefined },
  event: FeedbackEvent,
  decide: (state, events) => events.map((event) => refusalOf(state, event)).find(Boolean) ?? events,
  evolve,
};

export async function recordFeedback({ local }: Workspace, events: readonly FeedbackEvent[]): Promise<void> {
  await openStore(local.log, machine).execute(STREAM, events);
}

export function readFeedback({ local }: Workspace): Promise<Feedback> {
  return openStore(local.log, machine).read(STREAM);
}

export function removeFeedback({ local }: Workspace): Promise<void> {
  return local.log.remove(STREAM);
}
