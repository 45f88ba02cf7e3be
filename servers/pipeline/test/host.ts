export { draft, PROMPT, rewrite, scorecard } from "../../../packages/core/test/pipeline/outputs.js";

/** The arguments that answer a reply's dispatch. */
export function answering({ run_id, dispatch }, output) {
  return { run_id, dispatch_id: dispatch.id, execution_id: crypto.randomUUID(), fresh_context: true, output };
}

/** Submits each output in turn, and gives the last reply. */
export async function play(session, view, ...outputs) {
  let last = view;
  for (const output of outputs) last = await session.call("pipeline_submit", answering(last, output));
  return last;
}

export async function read({ client }, uri) {
  return (await client.readResource({ uri })).contents[0].text;
}
