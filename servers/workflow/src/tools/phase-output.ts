import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, core } from "../context.js";
import { Artifacts, Output, REPLY_FIELDS, WorkflowId } from "./fields.js";

export const phaseOutput: Tool<Context> = defineTool({
  name: "phase_output",
  description:
    "Submit the current phase, with the output that its guidance shows and at least one artifact (your notes). The server checks the facts, runs any checks itself, and gives the next guidance. If outcome is running, repeat the call.",
  effect: "run",
  input: z.object({
    phase: z.string(),
    output: Output,
    outputArtifacts: Artifacts.optional(),
    next: z.enum(["red", "refactor", "done"]).optional().describe("TDD: what follows a passing TEST"),
    workflowId: WorkflowId.describe("Default: the latest open one"),
  }),
  output: {
    ...REPLY_FIELDS,
    outcome: "`passed`, `failed` (the phase stays open), `carried` (failed, and left to ITERATE) or `running`.",
    recorded: "Whether the phase closed.",
    message: "What happened, in a sentence.",
    verdict: "At the last gate: `ready-for-human-review`, `needs-changes` or `blocked`.",
    findings:
      "The verdict's open findings: `id`, `kind`, `area`, `level` (`block`, `fix` or `notice`), `file`, `line`, `message` and `fix`.",
    checks: "The checks that the server ran, with the failing tests and the output of a failure.",
    notRun: "The kinds of check that this gate would run if the project had them.",
    attemptsLeft: "After a failure: how many more until the user is asked.",
    changes: "After WRITE_OR_REFACTOR: the files that really changed.",
    artifacts: "Where this phase's artifacts were saved.",
    reportPath: "After the last phase: where the report was saved.",
    report: "The report, in Markdown.",
  },
  async run({ next, output, ...request }, { setting }: Context) {
    const fields = next ? { ...output, next } : output;
    const reply = await (await core()).submitPhase(await setting(request.workflowId), { ...request, output: fields });
    return { ...reply, recorded: reply.outcome === "passed" || reply.outcome === "carried" };
  },
  // While a phase stays open, its guidance is what the caller already has.
  brief: ({ completedPhases, guidance, ...rest }) =>
    rest.recorded || rest.status !== "active" ? { ...rest, guidance } : rest,
  cli: { positional: "phase", failed: ({ outcome }) => outcome === "failed" },
});
