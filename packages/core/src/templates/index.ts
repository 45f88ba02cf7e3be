export { type ChecklistItem, readChecklist } from "./read/checklist.js";
