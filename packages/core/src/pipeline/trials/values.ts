import Papa from "papaparse";

/** Undefined for a text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A variable or an expected value as the model and the checks see it. */
export function asText(value: unknown): string {
  return typeof value === "object" && value !== null ? JSON.stringify(value) : String(value ?? "");
}

/** The items of a JSON array, or of `a, b, "c, d"`. */
export function listOf(value: string): string[] {
  const parsed = parseJson(value);
  if (Array.isArray(parsed)) return parsed.map(asText);
  // CSV sees a quote only right after the comma.
  const row = value.trim().replace(/,\s+"(?=[^\s,])/g, ',"');
  const items = Papa.parse<string[]>(row, { delimiter: "," }).data.flat();
  return items.map((item) => item.trim()).filter(Boolean);
}
