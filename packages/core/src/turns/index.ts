// What `plumbline hook` knows of a coding agent's conversation. It is not exported from the package.
export { beginTurn } from "./begin.js";
export { type Place, turnsAwaitingApproval } from "./conversation.js";
export { denialOf } from "./edit.js";
export { type Bounds, guardPath, knownBounds } from "./guard.js";
export { type JournalEntry, journalPath } from "./journal.js";
export { pathIn } from "./paths.js";
export { pruneConversations } from "./prune.js";
export { refreshGuard } from "./refresh-guard.js";
export { judgeStop, type StopAnswer } from "./stop.js";
export { isUntouched } from "./tree-stamp.js";
