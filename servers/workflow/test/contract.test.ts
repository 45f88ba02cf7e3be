import { describeContract } from "@plumbline/server-kit/contract";
import { BARE, CART, NOTES, OUTPUTS } from "./agent.js";

describeContract({
  name: "workflow",
  files: BARE,
  samples: [
    [
      "build_custom_workflow",
      {
        task: "Count items",
        workflowType: "custom",
        selectedPhases: ["PLANNING", "PRESENT"],
        iterationLimits: { TEST: 2 },
        userCheckpoints: { beforeFinalPresentation: true },
      },
    ],
    ["validate_action", { action: "read", targetFiles: [CART] }],
    ["phase_output", { phase: "PLANNING", output: OUTPUTS.PLANNING, outputArtifacts: NOTES }],
    ["workflow_decide", { decision: "continue", note: "Go on" }],
    ["workflow_status", {}],
  ],
});
