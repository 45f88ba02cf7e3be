import type { WarningCode } from "../warning-codes.js";

/** Hears what an API cannot take as it was written. `subject` is the runtime, schema, tool or part concerned. */
export type Report = (code: WarningCode, message: string, subject?: object) => void;

export const UNREPORTED: Report = () => {};
