import { changesSince } from "../../evidence/baseline/changes.js";
import type { Change } from "../../evidence/index.js";
import { groupBy } from "../../evidence/lists.js";
import type { Workspace } from "../../kernel/index.js";
import type { CarriedFinding } from "../work.js";

export interface CarriedFacts {
  /** Those that still stand. */
  open: (CarriedFinding & Pick<Change, "status" | "unclearOrigin">)[];
  /** Files that are back as the earlier baseline had them. The newer one took the bad edit for the user's. */
  undone: Set<string>;
}

/** What has become of the findings that work took over. */
export async function carriedFacts(workspace: Workspace, carried: readonly CarriedFinding[]): Promise<CarriedFacts> {
  const facts: CarriedFacts = { open: [], undone: new Set() };
  for (const [baselineId, findings] of groupBy(carried, (finding) => finding.baselineId)) {
    const protectedPaths = findings.filter(({ problem }) => problem === "protected").map(({ file }) => file);
    const { files, earlierEdits } = await changesSince(workspace, { baselineId }, protectedPaths);
    for (const finding of findings) {
      const change = files.find(({ path }) => path === finding.file);
      const isLost = earlierEdits.some(({ path, fate }) => path === finding.file && fate === "lost");
      const stands = finding.problem === "lost" ? isLost : change !== undefined;
      if (stands)
        facts.open.push({ ...finding, status: change?.status ?? "modified", unclearOrigin: change?.unclearOrigin });
      else if (!change) facts.undone.add(finding.file);
    }
  }
  return facts;
}
