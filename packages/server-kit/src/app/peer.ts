import type { Call } from "../define/call.js";

/**
 * `unavailable` means that nobody could be asked; `unanswered`, that the question was put and got no answer; and
 * `declined`, that the client turned it down, which one that runs without a user does by itself.
 */
export type Answer = "yes" | "no" | "declined" | "unanswered" | "unavailable";

/** What a transport knows about the other side of one request. */
export interface Peer extends Pick<Call, "via" | "authenticated" | "signal" | "progress"> {
  /** An answer counts only for these words and these findings. */
  ask(question: string, findingIds?: readonly string[]): Promise<Answer>;
  /** The URIs of the folders that the client has open. */
  roots(): Promise<readonly string[]>;
  /** Present when the request is to be repeated, or announced, once what it reads changes. */
  observe?: Call["observe"] | undefined;
}
