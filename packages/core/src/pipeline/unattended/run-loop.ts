import { Refusal } from "../../kernel/index.js";
import type { Prompt } from "../../poml/index.js";
import type { Dispatch } from "../dispatch.js";
import type { Pipeline, StartRequest } from "../pipeline.js";
import type { RunView } from "../view.js";
import { allFinished, type ModelCall, type Models, workerCall } from "./model.js";

const TITLES: Readonly<Record<Dispatch["stage"], string>> = {
  metapod: "Drafting",
  trial: "Testing",
  grade: "Grading",
  judge: "Judging",
  brian: "Rewriting",
  confirm: "Confirming",
};

/** A test's repeats are side by side, and each is a sample of its own. */
function callFor(dispatch: Dispatch, index: number, repeats: number): ModelCall {
  if (dispatch.stage !== "trial") return workerCall(dispatch);
  return { role: "target", prompt: dispatch.input as unknown as Prompt, sample: index % repeats };
}

/** A call that keeps failing may do so for what one test holds. */
function withTestNumber(error: unknown, number: number): unknown {
  if (!(error instanceof Refusal) || error.code !== "model-failed") return error;
  return new Refusal(error.code, `Test ${number}: ${error.message}`, error.fix);
}

/**
 * Plays the host of a run from start to end. No call holds an id or a time, so the same request makes the same calls:
 * with cached replies, running it again goes on from where it stopped.
 */
export async function runUnattended(
  pipeline: Pipeline,
  request: StartRequest & { path: string },
  models: Models,
): Promise<RunView> {
  let view = await pipeline.start({ ...request, unattended: true });
  const { run_id } = view;
  const { repeats = 1 } = request;
  let calls: ModelCall[] = [];

  while (view.dispatch) {
    const { stage } = view.dispatch;
    const dispatches = await pipeline.dispatches(run_id);
    const pass = view.history.filter(({ score }) => score !== undefined).length + (stage === "brian" ? 0 : 1);
    models.begin(`Pass ${pass}: ${TITLES[stage]}`, dispatches.length);
    calls = dispatches.map((dispatch, index) => callFor(dispatch, index, repeats));

    const replies = await allFinished(
      calls.map(async (call, index) => {
        const { text, problem } = await models.ask(call).catch((error: unknown) => {
          throw stage === "trial" ? withTestNumber(error, Math.floor(index / repeats) + 1) : error;
        });
        // A trial fails with its problem, and an unclear grade has a retry. Any other step cannot do without its reply.
        if (problem && stage !== "trial" && stage !== "grade") {
          models.forget(call);
          const message = `${TITLES[stage]} failed: ${problem}.`;
          throw new Refusal(
            "model-failed",
            message,
            "Run the command again, with a higher --max-tokens if the reply was cut off.",
          );
        }
        return { dispatch_id: dispatches[index]?.id ?? "", execution_id: crypto.randomUUID(), output: text, problem };
      }),
    );
    view = await pipeline.submitAll({ run_id, fresh_context: true, replies });
  }
  if (view.status === "blocked") for (const call of calls) models.forget(call);
  return view;
}
