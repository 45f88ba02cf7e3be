import { describeContract } from "@plumbline/server-kit/contract";

describeContract({
  name: "poml",
  files: { "README.md": "# Sample\n", "INITIAL.md": "Export carts\n", "app.log": "ERROR disk full\n" },
  samples: [
    ["enhance_prompt", { user_request: "Fix the export", constraints: ["No new dependency"] }],
    ["poml_translate", { mode: "plan", includeGlobs: ["*.md", "*.json"], stepwise: true }],
    ["render_poml", { source: "<poml><task>Hi</task></poml>", format: "openai_chat" }],
    ["lint_poml", { source: "<poml><task>Hi</task></poml>" }],
    ["windsurf_to_poml", { mode: "discover" }],
    ["incident_discovery", { maxFiles: 3 }],
    ["auto_configure", { mode: "detect" }],
    ["generate_docs", { ideRules: ["cursor"], task: false }],
    ["generate_prp", { format: "both" }],
    ["execute_prp", { prpPath: "PRPs/export-carts.poml", mode: "apply" }],
    ["adk_scaffold_from_poml", { toolset: "github" }],
  ],
});
