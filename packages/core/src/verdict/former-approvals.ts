// The first release made the ids of some findings from its own tokens, which cannot be made again. It also stored what
// the person was shown, and when. That tells which of the present findings they approved.
import type { IntegrityFinding } from "../evidence/index.js";
import { titleOf } from "../evidence/integrity/finding.js";
import { groupBy } from "../evidence/lists.js";
import type { Disk } from "../kernel/index.js";
import type { Approval } from "./approvals.js";

const QUOTED = /`[^`]*`/g;
const TOKEN = /"[^"]*"|\S/g;

/** How that release began a message about this sort of finding in this place. */
function openingsOf({ kind, file = "", test = "" }: IntegrityFinding): string[] {
  const title = titleOf({ file, fullName: test });
  if (kind === "runner-config-changed" || kind === "plumbline-config-changed") return [`${file} was `];
  if (kind === "marker-added") return [`${title} has a new `];
  if (kind === "test-not-run") return [`In ${title}, a new return`];
  if (kind !== "assertion-changed" && kind !== "assertion-removed") return [];
  return [`In ${title}, \``, `In ${title}, a value in`, `In ${title}, the table row`, `${title} lost `];
}

function quotedCode(message: string): string | undefined {
  return message.match(QUOTED)?.join().replaceAll("'", '"').match(TOKEN)?.join("");
}

/** Whether the person saw this very assertion, before and after, in full. */
function showsAll({ shown = "" }: Approval, { kind, message }: IntegrityFinding): boolean {
  const code = quotedCode(shown);
  const isWhole = !!code && !code.includes("…") && !shown.includes(", a value in `");
  return kind.startsWith("assertion-") && isWhole && code === quotedCode(message);
}

function isUnchangedSince(disk: Disk, { file = "" }: IntegrityFinding, { at, shown = "" }: Approval): boolean {
  const entry = disk.look(file);
  return entry ? Math.floor(entry.changedMs) <= Date.parse(at) : shown.startsWith(`${file} was deleted`);
}

/** The former approvals, and each again under the present id of the finding that it was given for. */
export function withPresentIds(
  disk: Disk,
  former: readonly Approval[],
  weakenings: readonly IntegrityFinding[],
): Approval[] {
  if (former.length === 0) return [];
  const places = groupBy(weakenings, (weakening) => openingsOf(weakening).join());
  const renewed = [...places.values()].flatMap((findings) =>
    findings.flatMap((finding) => {
      const openings = openingsOf(finding);
      const here = former.filter(({ shown }) => openings.some((opening) => shown?.startsWith(opening)));
      // Where a place has more findings than approvals, only the words can tell which were meant.
      const areAllApproved = new Set(here.map(({ id }) => id)).size >= findings.length;
      const covers = (approval: Approval): boolean =>
        showsAll(approval, finding) || (areAllApproved && isUnchangedSince(disk, finding, approval));
      return here.filter(covers).map((approval) => ({ ...approval, id: finding.id }));
    }),
  );
  return [...former, ...renewed];
}
