import { inbox } from "./inbox.js";
import { PLAN_ACTIONS, PLAN_QUERIES } from "./plan/endpoints.js";
import { PREVIEW_QUERIES } from "./prompts/preview.js";
import { RUN_ACTIONS, RUN_QUERIES } from "./prompts/runs.js";
import { REVIEW_ACTIONS, REVIEW_QUERIES } from "./review/endpoints.js";

/** These change nothing and run no check. */
export const QUERIES = { inbox, ...REVIEW_QUERIES, ...PLAN_QUERIES, ...RUN_QUERIES, ...PREVIEW_QUERIES };

/** These need a person. */
export const ACTIONS = { ...REVIEW_ACTIONS, ...PLAN_ACTIONS, ...RUN_ACTIONS };
