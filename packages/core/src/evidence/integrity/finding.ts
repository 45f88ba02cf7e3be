import { sha256 } from "../../kernel/index.js";
import type { IntegrityFinding } from "../schemas.js";

export type Found = Omit<IntegrityFinding, "since" | "approved">;

/** `detail` tells this weakening from another in the same place, so that an approval covers only what was shown. */
export function finding(
  kind: Found["kind"],
  place: Pick<Found, "file" | "line" | "test" | "check">,
  message: string,
  detail = "",
): Found {
  const { file, line, test, check } = place;
  const id = sha256(JSON.stringify([kind, file, test, detail])).slice(0, 8);
  return {
    id,
    kind,
    ...(file && { file }),
    ...(line && { line }),
    ...(test && { test }),
    ...(check && { check }),
    message,
  };
}

/** Where a finding is. It stays the same when the weakening takes another form. */
export function spotOf({ kind, file, test }: Found): string {
  return JSON.stringify([kind, file, test]);
}

export function fileAt(spot: string): string | undefined {
  return JSON.parse(spot)[1] ?? undefined;
}
