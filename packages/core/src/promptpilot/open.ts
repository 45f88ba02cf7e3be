import type { Workspace } from "../kernel/index.js";
import { type BaselineReport, recordBaseline, restoreBaseline } from "./baseline.js";
import { type ContextReport, type ContextUpdate, getContext, updateContext } from "./context.js";
import { prune } from "./prune.js";
import type { Review } from "./review/present.js";
import { review } from "./review/review.js";
import { type Verification, verify } from "./review/verify.js";
import { checkScope, type ScopeRequest } from "./scope/check.js";
import { openSession, type PilotOptions } from "./session.js";
import { createSpec, type SpecRequest } from "./specs/create.js";
import { listSpecs, type SpecSummary } from "./specs/load.js";
import { type SpecUpdate, updateSpec } from "./specs/update.js";

/** Specs, and the working tree held against them. Each method is the tool of the like name. */
export interface Pilot {
  createSpec(request: SpecRequest): ReturnType<typeof createSpec>;
  updateSpec(update: SpecUpdate): ReturnType<typeof updateSpec>;
  listSpecs(): Promise<SpecSummary[]>;
  recordBaseline(request: Parameters<typeof recordBaseline>[1]): Promise<BaselineReport>;
  restoreBaseline(request: Parameters<typeof restoreBaseline>[1]): ReturnType<typeof restoreBaseline>;
  checkScope(request: ScopeRequest): ReturnType<typeof checkScope>;
  verify(request: Parameters<typeof verify>[1]): Promise<Verification>;
  review(request: Parameters<typeof review>[1]): Promise<Review>;
  getContext(): Promise<ContextReport>;
  updateContext(update: ContextUpdate): Promise<ContextReport>;
  prune(request: Parameters<typeof prune>[1]): Promise<string[]>;
}

export function openPilot(workspace: Workspace, options: PilotOptions): Pilot {
  const session = openSession(workspace, options);
  return {
    createSpec: (request) => createSpec(session, request),
    updateSpec: (update) => updateSpec(session, update),
    listSpecs: () => listSpecs(session),
    recordBaseline: (request) => recordBaseline(session, request),
    restoreBaseline: (request) => restoreBaseline(session, request),
    checkScope: (request) => checkScope(session, request),
    verify: (request) => verify(session, request),
    review: (request) => review(session, request),
    getContext: () => getContext(workspace),
    updateContext: (update) => updateContext(workspace, update, session.now()),
    prune: (request) => prune(session, request),
  };
}
