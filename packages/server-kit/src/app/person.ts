import { type Person, Refusal } from "@plumbline/core/kernel";
import type { Peer } from "./peer.js";

/** The user behind a peer. `approveCommand` gives the shell line with which they can decide this call themselves. */
export function personOf(peer: Peer, strict: boolean, approveCommand: () => Promise<string | undefined>): Person {
  async function needsUser(cause: string): Promise<Refusal> {
    const command = await approveCommand();
    const fix = command
      ? `Ask the user to run this in their own terminal, then go on: ${command}`
      : "Ask the user to decide this in a client that supports MCP elicitation.";
    return new Refusal("approval-needs-user", cause, fix);
  }

  return {
    strict,
    async confirm(question, work) {
      const answer = await peer.ask(question);
      if (answer === "yes") return peer.via === "cli" ? "terminal" : "elicited";
      if (answer === "no") {
        const fix = "Go on without it, or ask the user what they want instead.";
        throw new Refusal("approval-declined", `The user declined: ${question}`, fix);
      }
      if (answer === "unanswered") throw await needsUser(`The user was asked and gave no answer: ${question}`);
      if (strict || work?.strict) {
        throw await needsUser(`Under --strict-approvals this decision cannot be relayed by an agent: ${question}`);
      }
      return "relayed";
    },
  };
}
