export { type ChecklistItem, readChecklist } from "./read/checklist.js";
export { type Prp, type PrpStep, readPrp } from "./read/prp.js";
export { readWorkflow, type Workflow, type WorkflowStep } from "./read/workflow.js";
