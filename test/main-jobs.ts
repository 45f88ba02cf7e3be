/** For each server, a call that does its main job in the sample project, and a text that its answer holds. */
export const MAIN_JOBS = {
  poml: ["enhance_prompt", { user_request: "Plan a migration to PostgreSQL" }, "<task>"],
  pipeline: ["prompt_pipeline", { mode: "optimize-only", input: "Summarise the ticket." }, "Overall Rating"],
  planning: ["set_goal", { title: "Ship discounts", description: "Percentage codes" }, "Ship discounts"],
  workflow: ["create_feature_workflow", { task: "Add discount codes" }, "PLANNING"],
  promptpilot: ["create_task_spec", { request: "Add discount codes to src/cart.js" }, "src/cart.js"],
} as const;
