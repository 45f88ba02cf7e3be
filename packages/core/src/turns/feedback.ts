// A person's comments and rejections are often about an earlier turn, so they are passed on whatever this one changed.
import { takeWithin } from "../kernel/index.js";
import { openFeedback } from "../verdict/feedback/open.js";
import { printable } from "../verdict/reports/text.js";
import type { WorkSource } from "../verdict/work.js";
import { type Conversation, type Place, writeConversation } from "./conversation.js";
import { feedbackStamp } from "./tree-stamp.js";

const REASON_CHARS = 4_000;

/** Tells a conversation of each one once. Gives the conversation as it then is, and the reason if there was news. */
export async function passOnFeedback(
  place: Place,
  known: Conversation,
  sources: readonly WorkSource[],
): Promise<{ conversation: Conversation; reason?: string }> {
  const stamp = await feedbackStamp(place.project);
  if (stamp === known.feedback?.stamp) return { conversation: known };

  const open = await openFeedback(place.project, sources);
  const told = open.map(({ id }) => id).filter((id) => known.feedback?.told.includes(id));
  const news = open.filter(({ id }) => !told.includes(id));
  const lines = takeWithin(
    news.map(({ message, fix }) => `- ${message} ${fix}`),
    REASON_CHARS,
  );
  const more =
    lines.length < news.length ? [`- and ${news.length - lines.length} more; \`plumbline verify\` lists all.`] : [];
  const reason =
    news.length > 0 ? printable(["The user has reviewed your work:", ...lines, ...more].join("\n")) : undefined;
  const conversation = {
    ...known,
    feedback: { stamp, told: open.map(({ id }) => id) },
    turn: { ...known.turn, lastReason: reason ?? known.turn.lastReason },
  };
  await writeConversation(place, conversation);
  return { conversation, reason };
}
