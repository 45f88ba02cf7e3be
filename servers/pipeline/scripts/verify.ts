// `worker:verify`. Its workers' replies are scripted: it verifies the deployment, and rates no real prompt.
import type { RunView } from "@plumbline/core/pipeline";
import { verifyWorker } from "../../../packages/server-kit/scripts/verify.js";

const PROMPT = "[worker:verify] Summarise the text in 日本語.";
const REWRITE = `${PROMPT} Be brief.`;

const CONTINUE = `Section Ratings
- Clarity: 6/10 — no length is given
Overall Rating: 6/10 — the length is open
Verdict: CONTINUE
Recommendations
1. Bound the length.
2. Name the reader.
3. Give a format.`;

const REVISION = `<!-- BEGIN BODY -->
${REWRITE}
<!-- END BODY -->
Rec-application checklist
1. APPLIED — the last sentence
2. DEFERRED — the reader is unknown
3. DEFERRED — the format is unknown`;

const STOP = `Section Ratings
- Clarity: 9/10 — the length is bounded
Overall Rating: 9/10 — ready
Verdict: STOP
Recommendations
None.`;

await verifyWorker(async ({ call, check }) => {
  check("the skills are served", await call("list_skills", {}), "judge-dredd");
  let reply = await call("prompt_pipeline", { mode: "optimize-only", input: PROMPT });
  check("a run starts", reply, '"stage":"judge"');

  async function submit(output: string): Promise<string> {
    const { run_id, dispatch } = JSON.parse(reply) as RunView;
    const attestation = { execution_id: crypto.randomUUID(), fresh_context: true };
    reply = await call("pipeline_submit", { run_id, dispatch_id: dispatch?.id, ...attestation, output });
    return reply;
  }
  check("a broken output is rejected", await submit("It looks fine."), '"rejected":');
  check("CONTINUE leads to a rewrite", await submit(CONTINUE), '"stage":"brian"');
  check("the rewrite is judged", await submit(REVISION), REWRITE);
  check("STOP completes the run", await submit(STOP), '"status":"completed"');
  const { run_id } = JSON.parse(reply) as RunView;
  check("the approved text is stored", await call("pipeline_status", { run_id }), `"${REWRITE}","approved":true`);
});
