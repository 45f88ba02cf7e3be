import { sha256 } from "../../kernel/index.js";
import type { IntegrityFinding } from "../schemas.js";

export type Found = Omit<IntegrityFinding, "since" | "approved">;

/** `detail` tells this weakening from another in the same place, so that an approval covers only what was shown. */
export function finding(kind: Found["kind"], place: Pick<Found, "file" | "test">, message: string, detail = ""): Found {
  const { file, test } = place;
  const id = sha256(JSON.stringify([kind, file, test, detail])).slice(0, 8);
  return { id, kind, ...(file && { file }), ...(test && { test }), message };
}
