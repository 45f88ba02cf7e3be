import { createRequestStateCodec, type RequestStateCodec, type ServerContext } from "@modelcontextprotocol/server";
import { ANSWER_WITHIN_MS } from "../approval-form.js";

/** What a call has asked so far. It travels through the client, which can read it and cannot change it. */
export interface Round {
  /** A hash of the method and its arguments. */
  call: string;
  /** The key of the request that the client is to answer. */
  asked: string;
  /** The client's responses in earlier rounds, by key. */
  responses: Record<string, unknown>;
}

export interface Signer {
  sign(round: Round): Promise<string>;
  /** Throws on a state that is forged, has expired, or was used before. */
  verify(state: string, request: ServerContext): Promise<Round>;
}

let keyOfProcess: string | undefined;
/** States that were used, until they expire. One yes approves once. */
const used = new Map<string, number>();

function processKey(): string {
  keyOfProcess ??= crypto.randomUUID() + crypto.randomUUID();
  return keyOfProcess;
}

function useUp(nonce: string): void {
  const now = Date.now();
  for (const [earlier, expiresAt] of used) if (expiresAt < now) used.delete(earlier);
  if (used.has(nonce)) throw new Error("used before");
  used.set(nonce, now + ANSWER_WITHIN_MS);
}

export function signerOf(key: () => string = processKey): Signer {
  // Made on first use, since Web Crypto takes time to load and most calls ask nothing.
  const codec = (): RequestStateCodec<Round & { nonce: string }> =>
    createRequestStateCodec({ key: key(), ttlSeconds: ANSWER_WITHIN_MS / 1_000 });
  return {
    sign: (round) => codec().mint({ ...round, nonce: crypto.randomUUID() }),
    async verify(state, request) {
      const { nonce, ...round } = await codec().verify(state, request);
      useUp(nonce);
      return round;
    },
  };
}
