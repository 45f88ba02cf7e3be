import { isRecord } from "@plumbline/server-kit/node";

export type Fields = Readonly<Record<string, unknown>>;

/** Undefined for a text that is no JSON object. */
export function objectIn(text: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(text.trim());
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
