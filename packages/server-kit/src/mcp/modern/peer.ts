// Under this revision a server cannot send a request. It ends the call with `input_required`, and the client repeats
// the call with its response. So a call runs again from the start, and must have stored nothing before it asks.
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type InputRequest,
  type InputRequiredResult,
  inputRequired,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { Refusal, sha256 } from "@plumbline/core/kernel";
import type { Peer } from "../../app/peer.js";
import { isRecord } from "../../arguments/coerce.js";
import { answerIn, approvalForm } from "../approval-form.js";
import { type Channel, progressSender } from "../handlers.js";
import type { Round, Signer } from "./signer.js";

interface Exchange {
  request: ServerContext;
  channel: Channel;
  signer: Signer;
  /** What tells this call from any other of its method. */
  call: unknown;
}

/** The client of a request that cannot ask it anything, such as a list. */
export function quietPeer({ mcpReq }: ServerContext, channel: Channel): Peer {
  return {
    ...channel,
    signal: mcpReq.signal,
    progress: progressSender(mcpReq._meta?.progressToken, mcpReq.notify),
    ask: async () => "unavailable",
    roots: async () => [],
  };
}

/** Runs `work` with a peer that can be asked. If it asks something new, the result is that question. */
export async function askingPeer<Result>(
  { request, channel, signer, call }: Exchange,
  work: (peer: Peer) => Promise<Result>,
): Promise<Result | InputRequiredResult> {
  const callHash = sha256(JSON.stringify([request.mcpReq.method, call]));
  const responses = responsesOf(request, callHash);
  const capabilities = capabilitiesOf(request);
  let waiting: { key: string; input: InputRequest } | undefined;

  function responseTo(key: string, input: InputRequest): unknown {
    if (key in responses) return responses[key];
    waiting ??= { key, input };
    throw new Refusal("cancelled", "The call waits for the client's response.", "Repeat it with that response.");
  }

  const peer: Peer = {
    ...quietPeer(request, channel),
    async ask(question, findingIds = []) {
      if (!takesForms(capabilities)) return "unavailable";
      // A yes to other words, or to other findings, is under another key. The user is then asked again.
      const key = `approval-${sha256(JSON.stringify([question, findingIds])).slice(0, 32)}`;
      return answerIn(responseTo(key, inputRequired.elicit(approvalForm(question))));
    },
    roots: async () => (capabilities.roots ? urisIn(responseTo("roots", inputRequired.listRoots())) : []),
  };

  const outcome = work(peer);
  await outcome.catch(() => {});
  if (!waiting) return outcome;
  const requestState = await signer.sign({ call: callHash, asked: waiting.key, responses });
  return inputRequired({ inputRequests: { [waiting.key]: waiting.input }, requestState });
}

/** A response counts only beside the signed state in which this very call asked for it. */
function responsesOf({ mcpReq }: ServerContext, callHash: string): Round["responses"] {
  const round = mcpReq.requestState<Round>();
  if (round?.call !== callHash) return {};
  return { ...round.responses, [round.asked]: mcpReq.inputResponses?.[round.asked] ?? null };
}

function capabilitiesOf({ mcpReq }: ServerContext): ClientCapabilities {
  const envelope: Record<string, unknown> = mcpReq.envelope ?? {};
  return (envelope[CLIENT_CAPABILITIES_META_KEY] as ClientCapabilities | undefined) ?? {};
}

/** A client that names no mode of elicitation takes forms. */
function takesForms({ elicitation }: ClientCapabilities): boolean {
  return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined);
}

function urisIn(response: unknown): string[] {
  const roots: unknown[] = isRecord(response) && Array.isArray(response.roots) ? response.roots : [];
  return roots.flatMap((root) => (isRecord(root) && typeof root.uri === "string" ? [root.uri] : []));
}
