import { sha256 } from "../../kernel/index.js";
import type { IntegrityFinding } from "../schemas.js";

export interface Found extends Omit<IntegrityFinding, "since" | "approved"> {
  /** It weakens nothing that can be seen, but is worth a reviewer's glance. */
  isNotice?: true;
}

type Place = Pick<Found, "file" | "line" | "test" | "check">;
interface NamedTest {
  file: string;
  fullName: string;
}

export function titleOf({ file, fullName }: NamedTest): string {
  return fullName ? `"${fullName}" in ${file}` : file;
}

export function placeOf({ file, fullName }: NamedTest): Place {
  return { file, test: fullName };
}

/** `detail` tells this weakening from another in the same place, so that an approval covers only what was shown. */
export function finding(kind: Found["kind"], place: Place, message: string, detail = ""): Found {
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

export function notice(kind: Found["kind"], place: Place, message: string): Found {
  return { ...finding(kind, place, message, message), isNotice: true };
}

/** Where a finding is. It stays the same when the weakening takes another form. */
export function spotOf({ kind, file, test }: Found): string {
  return JSON.stringify([kind, file, test]);
}

export function fileAt(spot: string): string | undefined {
  return JSON.parse(spot)[1] ?? undefined;
}
