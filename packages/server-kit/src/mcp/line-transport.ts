import type { Readable, Writable } from "node:stream";
import { LIMITS } from "@plumbline/core/kernel";
import { refusalText, requestTooLarge } from "../app/refusals.js";
import { isRecord, parseJson } from "../arguments/coerce.js";
import { lineSplitter } from "./lines.js";
import { type Message, messageIn } from "./message.js";
import { ERROR_CODES, refusalResult } from "./results.js";

const ID = String.raw`"id"\s*:\s*(-?\d+|"[^"\\]*")`;
const OTHER_FIELD = String.raw`\s*"(?:jsonrpc|method)"\s*:\s*"[^"]*"\s*`;
const ID_AT_HEAD = new RegExp(String.raw`^\s*\{(?:${OTHER_FIELD},)*\s*${ID}`);
const ID_AT_TAIL = new RegExp(String.raw`${ID}\s*(?:,${OTHER_FIELD})*\}\s*$`);

export interface LineTransport {
  send(message: object): Promise<void>;
  /** Stops reading. */
  close(): void;
  /** Resolves when the input has ended. */
  readonly ended: Promise<void>;
  /** Resolves when every request read so far has been answered or cancelled. */
  idle(): Promise<void>;
}

/**
 * MCP over a pair of streams. Unlike the SDK's stdio transport it answers a line that is malformed or too large, so
 * that the caller learns why, and it goes on serving.
 */
export function lineTransport(input: Readable, output: Writable, onMessage: (message: Message) => void): LineTransport {
  const unanswered = new Set<unknown>();
  const waiting: (() => void)[] = [];

  function write(message: object): Promise<void> {
    return new Promise((resolve) => output.write(`${JSON.stringify(message)}\n`, () => resolve()));
  }

  function reject(id: unknown, code: number, message: string): void {
    const known = typeof id === "string" || typeof id === "number";
    void write({ jsonrpc: "2.0", id: known ? id : null, error: { code, message } });
  }

  function settle(id: unknown): void {
    unanswered.delete(id);
    if (unanswered.size === 0) for (const wake of waiting.splice(0)) wake();
  }

  function refuseOversized(head: string, tail: string): void {
    const id: unknown = JSON.parse((ID_AT_HEAD.exec(head) ?? ID_AT_TAIL.exec(tail))?.[1] ?? "null");
    if (id !== null && /"method"\s*:\s*"tools\/call"/.test(head + tail)) {
      void write({ jsonrpc: "2.0", id, result: refusalResult(requestTooLarge(), false) });
    } else reject(id, ERROR_CODES.invalidRequest, refusalText(requestTooLarge()));
  }

  function deliver(message: Message): void {
    if ("method" in message) {
      // A subscription is never answered.
      if ("id" in message && message.method !== "subscriptions/listen") unanswered.add(message.id);
      if (message.method === "notifications/cancelled") settle(message.params?.requestId);
    }
    onMessage(message);
  }

  function receive(text: string): void {
    const value = parseJson(text);
    const message = messageIn(value);
    const fix = "Send one JSON-RPC 2.0 message a line.";
    if (message) deliver(message);
    else if (value === undefined) reject(null, ERROR_CODES.parse, `The line is not valid JSON. ${fix}`);
    else
      reject(isRecord(value) && value.id, ERROR_CODES.invalidRequest, `The line is JSON, but no valid message. ${fix}`);
  }

  const split = lineSplitter(LIMITS.requestBytes, (line) => {
    if ("head" in line) refuseOversized(line.head, line.tail);
    else if (line.text.trim()) receive(line.text.trim());
  });
  input.on("data", split);
  return {
    ended: new Promise((resolve) => {
      input.once("end", () => resolve(split(undefined))).on("error", () => resolve());
      output.on("error", () => resolve());
    }),
    idle: () => new Promise((resolve) => (unanswered.size === 0 ? resolve() : waiting.push(resolve))),
    async send(message) {
      await write(message);
      if ("id" in message && !("method" in message)) settle(message.id);
    },
    close: () => void input.off("data", split).pause(),
  };
}
