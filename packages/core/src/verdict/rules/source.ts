import type { SourceFault, SourceFaultKind } from "../../evidence/source/fault.js";
import type { Facts } from "../facts.js";
import type { Finder } from "./rule.js";
import { hiddenErrors } from "./shortcuts.js";

/** One fault gives one finding, so reading gives way to a rule that has more to show. */
function isReportedElsewhere({ kind, file }: SourceFault, facts: Facts): boolean {
  if (kind === "no-code-change") return facts.weakenings.length > 0;
  return kind === "error-swallowed" && hiddenErrors(facts).some((hidden) => hidden.file === file);
}

/** What reading the source showed, of one kind. Mere suspicion is a notice. */
export function sourceFaults(kind: SourceFaultKind): Finder {
  return (facts) =>
    (facts.source ?? [])
      .filter((fault) => fault.kind === kind && !isReportedElsewhere(fault, facts))
      .map(({ file, line, content, message, fix, isClear }) => ({
        file,
        line,
        content,
        message,
        fix,
        isMild: !isClear,
      }));
}
