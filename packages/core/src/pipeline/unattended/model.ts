import type { Prompt } from "../../poml/index.js";
import type { Dispatch } from "../dispatch.js";

export interface ModelCall {
  /** The `target` runs the prompt under test. The `worker` judges, rewrites and grades. */
  role: "target" | "worker";
  prompt: Prompt;
  /** Tells apart calls that are alike but must be answered anew, such as a test's repeats. */
  sample: number;
}

export interface ModelReply {
  text: string;
  /** Why the text is no answer: the model refused, or was cut off. */
  problem?: string | undefined;
}

/** The user's models. Core calls none itself. */
export interface Models {
  /** Names the calls that come next, for a progress bar. */
  begin(title: string, calls: number): void;
  /** Rejects with the refusal `model-failed` when this call failed and others may still work. */
  ask(call: ModelCall): Promise<ModelReply>;
  /** Drops a cached reply that could not be used, so that the next run asks again. */
  forget(call: ModelCall): void;
}

export function workerCall({ instructions, input }: Pick<Dispatch, "instructions" | "input">, sample = 0): ModelCall {
  const messages: Prompt["messages"] = [
    { speaker: "system", content: instructions },
    { speaker: "human", content: JSON.stringify(input, null, 2) },
  ];
  return { role: "worker", prompt: { messages }, sample };
}

/** As `Promise.all`, but a failure waits for the calls under way, whose replies are paid for and get cached. */
export async function allFinished<Value>(work: readonly Promise<Value>[]): Promise<Value[]> {
  await Promise.allSettled(work);
  return Promise.all(work);
}
