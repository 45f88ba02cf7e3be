import type { Workspace } from "../kernel/index.js";
import {
  type BaselineReport,
  type BaselineRequest,
  type RestoreReply,
  type RestoreRequest,
  recordBaseline,
  restoreBaseline,
} from "./baseline.js";
import { type ContextReport, type ContextUpdate, getContext, updateContext } from "./context.js";
import { type PruneRequest, prune } from "./prune.js";
import type { ChangeReview, Review } from "./review/present.js";
import { type ReviewRequest, review } from "./review/review.js";
import { checkScope, type ScopeReply, type ScopeRequest } from "./review/scope.js";
import { type Verification, type VerifyRequest, verify } from "./review/verify.js";
import { openSession, type PilotOptions } from "./session.js";
import { type CreatedSpec, createSpec, type SpecRequest } from "./specs/create.js";
import { listSpecs, type SpecSummary } from "./specs/load.js";
import { type SpecUpdate, type UpdatedSpec, updateSpec } from "./specs/update.js";

/** Specs, and the working tree held against them. Each method is the tool of the like name. */
export interface Pilot {
  createSpec(request: SpecRequest): Promise<CreatedSpec>;
  updateSpec(update: SpecUpdate): Promise<UpdatedSpec>;
  listSpecs(): Promise<SpecSummary[]>;
  recordBaseline(request: BaselineRequest): Promise<BaselineReport>;
  restoreBaseline(request: RestoreRequest): Promise<RestoreReply>;
  checkScope(request: ScopeRequest): Promise<ScopeReply>;
  verify(request: VerifyRequest): Promise<Verification>;
  review(request: ReviewRequest & { specId: string }): Promise<Review>;
  /** `review` for a caller that may have no spec. */
  reviewChange(request: ReviewRequest): Promise<ChangeReview>;
  getContext(): Promise<ContextReport>;
  updateContext(update: ContextUpdate): Promise<ContextReport>;
  prune(request: PruneRequest): Promise<string[]>;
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
    review: async (request) => ({ specId: request.specId, ...(await review(session, request)) }),
    reviewChange: (request) => review(session, request),
    getContext: () => getContext(workspace),
    updateContext: (update) => updateContext(workspace, update, session.now()),
    prune: (request) => prune(session, request),
  };
}
