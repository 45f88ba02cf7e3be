import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, core } from "../context.js";
import { Output, REPLY_FIELDS, WorkflowId } from "./fields.js";

const LISTED = [
  ["audit_inventory_guidance", "AUDIT_INVENTORY"],
  ["compare_analyze_guidance", "COMPARE_ANALYZE"],
  ["question_determine_guidance", "QUESTION_DETERMINE"],
] as const;

const OLDER = [
  ["setup_guidance", "SETUP"],
  ["planning_guidance", "PLANNING"],
  ["refactor_guidance", "WRITE_OR_REFACTOR"],
  ["test_guidance", "TEST"],
  ["lint_guidance", "LINT"],
  ["iterate_guidance", "ITERATE"],
  ["present_guidance", "PRESENT"],
  ["user_input_required_guidance", "USER_INPUT_REQUIRED"],
] as const;

const UNUSED = "Accepted for older callers, and not used";
const Arguments = z.object({ workflowId: WorkflowId });
const OlderArguments = Arguments.extend({
  trigger: z.string().optional().describe(UNUSED),
  context: Output.describe(UNUSED),
});

function guidanceTool([name, phase]: readonly [string, string], extra: boolean): Tool<Context> {
  return defineTool({
    name,
    description: `Read how to do ${phase}. Advances nothing.`,
    effect: "read",
    extra,
    input: extra ? OlderArguments : Arguments,
    output: {
      ...REPLY_FIELDS,
      phase: "The phase described.",
      guidance: "Its guidance. The other fields need a workflow.",
    },
    async run({ workflowId }, { findWorkspace }: Context) {
      return (await core()).phaseGuidance(await findWorkspace(workflowId), phase, workflowId);
    },
  });
}

export const guidanceTools: readonly Tool<Context>[] = [
  ...LISTED.map((row) => guidanceTool(row, false)),
  ...OLDER.map((row) => guidanceTool(row, true)),
];
