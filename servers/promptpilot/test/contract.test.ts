import { describeContract } from "@plumbline/server-kit/contract";
import { FILES } from "./project.js";

describeContract({
  name: "promptpilot",
  files: FILES,
  samples: [
    ["expand_intent", { request: "Add a subtract function", useProject: true }],
    ["inspect_project", {}],
    ["generate_options", { request: "Fix add", count: 2 }],
    [
      "create_task_spec",
      { request: "Add subtract", allowedFiles: ["src/**"], verificationCommands: [{ label: "v", command: "node -v" }] },
    ],
    ["check_change_scope", { files: [{ path: "src/math.js", status: "modified" }] }],
    ["update_project_context", { commands: { dev: "npm start" }, decision: { decision: "ESM", reason: "Size" } }],
  ],
});
