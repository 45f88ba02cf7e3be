export { specGate } from "./gate.js";
export { expandIntent, type Intent } from "./intent/expand.js";
export { type Ground, groundRequest } from "./intent/ground.js";
export { generateOptions, type Options } from "./intent/options.js";
export { openPilot, type Pilot } from "./open.js";
export type { Review } from "./review/present.js";
export type { PilotOptions } from "./session.js";
export { TaskSpec } from "./specs/schema.js";
