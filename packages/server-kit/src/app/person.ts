import { type Person, Refusal } from "@plumbline/core/kernel";
import type { Peer } from "./peer.js";

/** The user behind a peer. `approveCommand` gives the shell line with which they can decide this call themselves. */
export function personOf(peer: Peer, strict: boolean, approveCommand: () => Promise<string | undefined>): Person {
  async function howToAsk(): Promise<string> {
    const command = await approveCommand();
    return command
      ? `Ask the user to run this in their own terminal, then go on: ${command}`
      : "Ask the user to decide this in a client that supports MCP elicitation.";
  }
  const needsUser = async (cause: string): Promise<Refusal> =>
    new Refusal("approval-needs-user", cause, await howToAsk());

  return {
    strict,
    async confirm(question, work) {
      const answer = await peer.ask(question, work?.findingIds);
      if (answer === "yes") return peer.via === "cli" ? "terminal" : "elicited";
      if (answer === "no") {
        const fix = "Go on without it, or ask the user what they want instead.";
        throw new Refusal("approval-declined", `The user declined: ${question}`, fix);
      }
      if (answer === "declined") {
        const cause = `The client declined this. Nobody may have been asked, since a client that runs without a user declines by itself: ${question}`;
        throw new Refusal(
          "approval-declined",
          cause,
          `If the user said no, go on without it. If they were not asked: ${await howToAsk()}`,
        );
      }
      if (answer === "unanswered")
        throw await needsUser(`The question was sent to the client, and no answer came back: ${question}`);
      if (strict || work?.strict) {
        throw await needsUser(`Approvals are strict here, so this decision cannot be relayed by an agent: ${question}`);
      }
      return "relayed";
    },
  };
}
